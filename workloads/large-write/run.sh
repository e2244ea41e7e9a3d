# An AES key stream cannot be compressed or deduplicated, and GMAC is a checksum that costs far less than the disk.
written=$(node -e '
const { createCipheriv } = require("node:crypto");
const fs = require("node:fs");
const key = Buffer.alloc(16);
const block = Buffer.alloc(1024 * 1024);

const stream = createCipheriv("aes-128-ctr", key, Buffer.alloc(16));
const output = fs.openSync("data", "w");
for (let i = 0; i < 256; i++) fs.writeFileSync(output, stream.update(block));
fs.fsyncSync(output);
fs.closeSync(output);

const mac = createCipheriv("aes-128-gcm", key, Buffer.alloc(12));
const input = fs.openSync("data", "r");
for (let read; (read = fs.readSync(input, block)) > 0; ) mac.setAAD(block.subarray(0, read));
mac.final();
console.log(`bytes=${fs.fstatSync(input).size} gmac=${mac.getAuthTag().toString("hex")}`);
')
result "$written"
