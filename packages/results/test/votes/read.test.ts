import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, rateVotes, readVotes } from "../../src/votes/index.ts";

async function read(source, options = {}) {
  const list = [];
  const file = await readVotes(source, (vote) => list.push(vote), { name: "v", ...options });
  return { ...file, list };
}

const CLEAN = "a,b,winner,voter\nZoë,y,a,1\ny,z,both-bad,2\n";
const VOTES = [
  { a: "Zoë", b: "y", winner: "a", voter: "1" },
  { a: "y", b: "z", winner: "both-bad", voter: "2" },
];

test.each([
  ["clean CSV", CLEAN],
  ["a mark and CRLF", Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["decomposed accents and CR", CLEAN.normalize("NFD").replaceAll("\n", "\r")],
  ["a web stream", new Blob([CLEAN]).stream()],
  [
    "a spreadsheet's export",
    'Votes;;;\nLeft;Right;Winner;Worker\n Zoë ; "y";LEFT;1\n;;;\nLeft;Right;Winner;Worker\ny;z;Both bad;2',
  ],
  ["a Markdown fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ["winners by name", CLEAN.replace(",a,", ",Zoë,")],
  ["marks", "model_a,model_b,winner_model_a,winner_model_b,winner_tie,judge\nZoë,y,1,0,0,1\n"],
  [
    "JSON Lines",
    '{"model_a":"Zoë","model_b":"y","winner":"model_a","judge":1}\n\n{"judge":2,"model_b":"z","model_a":"y","winner":"tie (bothbad)"}',
  ],
  ["a JSON array", JSON.stringify(VOTES, null, 2)],
])("reads %s", async (kind, source) => {
  expect((await read(source)).list).toEqual(kind === "marks" ? VOTES.slice(0, 1) : VOTES);
});

test("any names survive quoting, however the bytes are cut into pieces", async () => {
  const name = fc
    .string({ unit: fc.constantFrom("x", '"', ",", "\n", "é", "😀", "__proto__") })
    .map((text) => `<${text}>`);
  const votes = fc.array(
    fc.record({ a: name, b: name.map((text) => `${text}!`), winner: fc.constantFrom("a", "b", "tie") }),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(votes, fc.integer({ min: 1, max: 9 }), async (votes, size) => {
      const rows = votes.map((vote) =>
        [vote.a, vote.b, vote.winner].map((cell) => `"${cell.replaceAll('"', '""')}"`).join(),
      );
      const bytes = Buffer.from(`a,b,winner\r\n${rows.join("\r\n")}`);
      const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
        bytes.subarray(i * size, (i + 1) * size),
      );
      expect((await read(pieces)).list).toEqual(votes);
    }),
    { seed: 1 },
  );
});

test.each(["latin1", "utf8"])(
  "an accent far into a %s file is read, and lines are counted across blocks",
  async (encoding) => {
    const text = `a,b,winner\r\n${"xx,y,a\r\n".repeat(20_000).replace("xx", "xxxxxxx")}Zoë,y,b\r\n`;
    expect((await read(Buffer.from(text, encoding), { encoding })).list.at(-1).a).toBe("Zoë");
    await expect(read(Buffer.from(`${text}x,y,?`, encoding), { encoding })).rejects.toThrow("line 20003");
    await expect(read(Buffer.from(text, "latin1"))).rejects.toThrow(/line 20002: this is not UTF-8.*--encoding/);
    await expect(read(Buffer.from("winner,a,b\na,x,café", "latin1"))).rejects.toThrow("line 2: this is not UTF-8");
  },
);

test("a pair judged in both orders ties unless they agree, and a judge's error is left out", async () => {
  const rows = [
    ["model_1", "model_1"],
    ["model_1", "model_2"],
    ["model_2", "model_2"],
    ["error", "model_1"],
  ].map(([g1_winner, g2_winner]) => ({ model_1: "x", model_2: "y", g1_winner, g2_winner, judge: ["j", "pair-v2"] }));
  const text = rows.map((row) => JSON.stringify(row)).join("\n");
  const { list, warnings } = await read(text);
  expect(list).toEqual(["a", "tie", "b"].map((winner) => ({ a: "x", b: "y", winner })));
  expect(warnings).toEqual(['Left out 1 vote whose winner is "error", starting at line 4.']);
  expect((await read(text, { columns: { winner: "g1_winner" } })).list[0].voter).toBe("j,pair-v2");
});

test("numbers in the winner column mean what the user says, and are never guessed", async () => {
  const text = "a,b,winner\nx,y,1\nx,y,0\nx,y,1.0\nx,y,0.5\n";
  const winners = async (...winnerValues) => (await read(text, { winnerValues })).list.map(({ winner }) => winner);
  await expect(read(text)).rejects.toThrow("--winner-values");
  expect(await winners("1", "0", "0.5")).toEqual(["a", "b", "a", "tie"]);
  expect(await winners("0", "1", ".5")).toEqual(["b", "a", "b", "tie"]);
  await expect(winners("1", "0")).rejects.toThrow("line 5");
  await expect(winners("1", "1.0")).rejects.toThrow("different cells");
});

test.each(["winner_id,winner_name,loser_id,loser_name", "n,Winning Team,m,Losing Team", "n,winner_id,m,loser_id"])(
  "the winner and the loser are found in %s",
  async (header) => expect((await read(`${header}\n1,x,2,y\n`)).list).toEqual([{ a: "x", b: "y", winner: "a" }]),
);

test.each(
  [
    ["", "v is empty"],
    ["a,b,winner\n", "v has no votes"],
    ["x,y,z\n1,2,3", "v, line 1: no header of votes"],
    ["a,b,winner\nx,y,1\n", 'line 2: unknown winner "1"'],
    ["a,b,winner\nx,y,constructor\n", "unknown winner"],
    ["a,b,winner\nx,,a\n", "line 2: the second side is empty"],
    ["a,b,winner,voter\nx,y,a,1\nx,y,b", "line 3: the row has 3 cells"],
    ["winner,a,b\na,x, Inc,y\n", "line 2: the row has 4 cells"],
    ['a,b,winner\n"x,y,a\nx,y,a\n', "line 2: a quote is never closed"],
    [`winner,a,b\n${"a,x,long\n".repeat(100)}a,x,lo`, 'line 102: the file ends in "lo"'],
    ["a,b,winner,winner\nx,y,a,b\n", "two columns are named"],
    ["a,b,left,right,winner\n", "the sides could be"],
    ["a,b,winner\nB,A,A\n", 'line 2: the winner "A" could be'],
    ["a,b,winner\nb,a,a\nc,a,c\n", 'line 2: the winner "a" could be'],
    ['{"a":"x","b":"y","winner":"a"}\n{"a":"x","b', "v, line 2, column 12"],
    ['{"a":{},"b":"y","winner":"a"}', '"a" must be text'],
    ['[{"a":"x","b":"y","winner":"a"},3]', "v, vote 2"],
    [`{"a":${"[".repeat(99)}`, "nested too deeply"],
    [`a,b,winner\n${"x".repeat(4_100_000)}`, "line 2: the line is over"],
    [Uint8Array.of(0x1f, 0x8b, 8, 0), "gzip"],
  ].map(([source, message]) => ({ source, message })),
)("refuses with $message", async ({ source, message }) => {
  await expect(read(source)).rejects.toMatchObject({ code: "ARENA_INPUT", message: expect.stringContaining(message) });
});

test("look-alike spaces and digits make no new item or voter, and a placeholder is no voter", async () => {
  const { list } = await read("a,b,winner,voter\nx\u00a0y,z,x\u00a0y,\uff11\nx y,z,b,#N/A\n");
  expect(list).toEqual([
    { a: "x y", b: "z", winner: "a", voter: "1" },
    { a: "x y", b: "z", winner: "b" },
  ]);
});

test("options settle what the file leaves open", async () => {
  const winner = async (text, options) => (await read(text, options)).list[0].winner;
  expect(await winner("a,b,winner\nB,A,A\n", { winnerIs: "name" })).toBe("b");
  expect(await winner("a,b,winner\nB,A,A\n", { winnerIs: "side" })).toBe("a");
  expect(await winner("a,b,winner\nB,A,a\n")).toBe("a");
  expect(await winner("home,away,won\nx,y,away\n", { columns: { a: "home", b: "away", winner: "won" } })).toBe("b");
  expect(await winner("loser,winner\nx,y\n")).toBe("a");
  expect((await read(CLEAN, { columns: { voter: false } })).voterColumn).toBeNull();
  await expect(read(CLEAN, { columns: { voter: "who" } })).rejects.toThrow('no column named "who"');
});

test("ratings carry Elo, rank ranges and what was left out", async () => {
  const { ratings, warnings } = await rateVotes("a,b,winner,count\nA,B,a,1\nA,B,both-bad,1\nC,C,tie,1\nB,C,a,1\n");
  expect(ratings.map(({ elo }) => elo.toFixed(2))).toEqual(["1011.17", "1001.21", "987.61"]);
  expect(ratings[0].rankRange).toEqual({ best: 1, worst: 3 });
  expect(warnings.join()).toMatch(/count column is not used.*Left out 1 vote .* line 4.*Winless: "C"/);
});

test.each(["BETA", "be ta", "beta.", "ｂｅｔａ"])("%s beside beta gets a warning", async (name) => {
  const { warnings } = await rateVotes(`a,b,winner\nbeta,gamma,a\n${name},gamma,b\n`);
  expect(warnings.join()).toContain(`"beta" and "${name}" are rated apart`);
});

const winners = async (text) => (await read(text)).list.map(({ winner }) => winner).join();

test.each([
  ["winner,loser,result\nx,y,Draw\nx,y,win\nx,y,1-1\nx,y,2-1\n", "tie,a,tie,a"],
  ["winner,loser,is_draw\nx,y,TRUE\nx,y,0\nx,y,\n", "tie,a,a"],
  ['{"winner":"x","loser":"y","tie":true}\n{"winner":"x","loser":"y","tie":false}', "tie,a"],
  ["a,b,winner,tie\nx,y,,1\nx,y,b,0\n", "tie,b"],
  ["a,b,winner\nx,y,tie (inconsistent)\nx,y,Draw [both bad]\nx,y,tie_inconsistent\n", "tie,both-bad,tie"],
  ["a,b,winner\nTie Fighter,y,Tie Fighter\n", "a"],
])("finds the ties in %j", async (text, expected) => expect(await winners(text)).toBe(expected));

test("a result that is not understood is named", async () => {
  expect((await read("winner,loser,result\nx,y,abandoned\n")).warnings.join()).toContain('"abandoned" (line 2)');
  await expect(read("winner,loser,draw\nx,y,maybe\n")).rejects.toThrow('line 2: "draw" holds "maybe"');
});

test("quoted cells keep their lines' numbers across batches, and a stray quote swallows no row", async () => {
  const rows = '"x, Inc" ,"two\nlines",a\n5" disk,y,b\n'.repeat(3000);
  expect((await read(`a,b,winner\n${rows}`)).list.slice(-2)).toEqual([
    { a: "x, Inc", b: "two\nlines", winner: "a" },
    { a: '5" disk', b: "y", winner: "b" },
  ]);
  await expect(read(`a,b,winner\n${rows}x,y,?\n`)).rejects.toThrow("line 9002: unknown winner");
  await expect(read('a,b,winner\n"x,y,a\n"z",y,a\n')).rejects.toThrow("line 2: text follows a closing quote");
  expect((await read('a\tb\tvoter\twinner\n "x" \ty\t\ta\n')).list).toEqual([{ a: "x", b: "y", winner: "a" }]);
});

test("further columns reach the caller, and its errors gain the line", async () => {
  const extras = async (text, extra) => {
    const seen = [];
    const { warnings } = await readVotes(text, (_, cells) => seen.push(cells), { name: "v", extra });
    return [seen, warnings];
  };
  expect(await extras("a,b,winner,Weight,task id\nx,y,a,2,t\n", ["task_id", "weight"])).toEqual([[["t", "2"]], []]);
  expect(await extras('{"a":"x","b":"y","winner":"a","meta":{"n":7}}', ["meta.n"])).toEqual([[["7"]], []]);
  await expect(extras("a,b,winner\nx,y,a\n", ["n"])).rejects.toThrow('no column is named "n". There are "a", "b"');
  const refuse = () => {
    throw new InputError("no good.");
  };
  await expect(readVotes("a,b,winner\nx,y,a\n", refuse, { name: "v" })).rejects.toThrow("v, line 2: no good.");
});
