/** A mistake in what the user gave us. It is shown as its message alone, never as a stack trace. */
export class UserError extends Error {}

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EEXIST: "it is there already; remove it first, or choose another name",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "this is a file where a folder is needed",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Runs a file operation, and turns the system's refusal into a UserError in plain words. */
export function withFile<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    throw new UserError(FILE_ERRORS[String(error.code)] ?? error.message);
  }
}

/** The message of a UserError. Anything else is a bug, and is thrown on. */
export function messageOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  throw error;
}
