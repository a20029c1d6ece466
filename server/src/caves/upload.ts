import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { HttpError } from "../http/errors.ts";
import type { Site } from "../http/site.ts";
import { OutOfPatience } from "../thread-queue.ts";
import type { Refused } from "./jobs.ts";

/** A request whose body is a level of anyone's. It is taken as bytes, so that not even the JSON is read on the rooms' thread. */
export class Upload {
  private readonly maxBytes: number;
  private readonly readBody: (request: Request, response: Response) => Promise<void>;

  constructor(
    private readonly site: Pick<Site, "guard" | "caves">,
    private readonly purpose: "published" | "played",
  ) {
    this.maxBytes = site.guard.settings.limits.maxUploadBytes;
    this.readBody = promisify(express.raw({ limit: this.maxBytes, type: () => true }));
  }

  /** So that what is plainly too big need not wait for its turn. */
  checkSize({ headers }: Request): void {
    if (Number(headers["content-length"]) > this.maxBytes) throw this.tooBig();
  }

  /** Call in the caller's turn, so that an address has one upload in memory at a time. */
  async read<Verdict extends object>(
    request: Request,
    response: Response,
    judge: (body: Uint8Array) => Promise<Verdict | Refused>,
  ): Promise<Verdict> {
    try {
      await this.readBody(request, response);
      const verdict = await judge(request.body ?? new Uint8Array());
      if (isRefused(verdict)) throw this.refusal(verdict);
      return verdict;
    } catch (error) {
      if (!(error instanceof OutOfPatience)) throw error instanceof Error && "limit" in error ? this.tooBig() : error;
      const seconds = this.site.caves.jobRunner.patienceMs / 1000;
      const cause = `it takes too long to check: the limit is ${seconds} seconds of work`;
      throw this.refusal({ status: 422, reason: "tooLong", error: cause });
    }
  }

  private tooBig(): HttpError {
    const error = `the upload is too big: the limit is ${this.maxBytes} bytes`;
    return this.refusal({ status: 413, reason: "tooBig", error });
  }

  private refusal({ status, error, reason, ...place }: Refused): HttpError {
    return Object.assign(new HttpError(status, `This cannot be ${this.purpose}: ${error}.`, reason), { place });
  }
}

function isRefused(verdict: object): verdict is Refused {
  return "error" in verdict;
}
