chain=$(node -e '
const { createHash } = require("node:crypto");
let digest = Buffer.from("arena");
let rounds = 0;
for (; rounds < 1000000; rounds++) digest = createHash("sha256").update(digest).digest();
console.log(`rounds=${rounds} sha256=${digest.toString("hex")}`);
')
result "$chain"
