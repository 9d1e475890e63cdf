// Preloaded through NODE_OPTIONS. Moves a process SHIFT_DAYS into the future.
const fs = require("node:fs");

const shift = Number(process.env.SHIFT_DAYS) * 86_400_000;
const RealDate = Date;
globalThis.Date = class extends RealDate {
  constructor(...args) {
    super(...(args.length > 0 ? args : [RealDate.now() + shift]));
  }

  static now() {
    return RealDate.now() + shift;
  }
};

// A lock's file is stamped by the real clock, and would look long abandoned.
const { lstatSync } = fs;
fs.lstatSync = (path, options) => {
  const stats = lstatSync(path, options);
  if (stats && /[\\/]\d+-\w+$/.test(String(path))) stats.mtimeMs += shift;
  return stats;
};
