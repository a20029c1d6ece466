// Vitest turns every use of an import into a call of a getter, which makes the rules several times slower than they
// are in a build. `shared` has no import cycles and exports nothing that changes, so each name can be read once.

const IMPORT = /^import (\{[^}]*\}|\* as \w+) from ("[^"]+");/gm;

export const bindImports = {
  name: "bind-imports",
  enforce: "post",
  transform(code, id) {
    if (!id.includes("/shared/src/")) return undefined;
    const bind = (_, names, from, offset) => {
      const source = `importedAt${offset}`;
      const binding = names.startsWith("*")
        ? `${names.slice("* as ".length)} = { ...${source} }`
        : `${names.replaceAll(" as ", ": ")} = ${source}`;
      return `import * as ${source} from ${from}; const ${binding};`;
    };
    return { code: code.replace(IMPORT, bind), map: null };
  },
};
