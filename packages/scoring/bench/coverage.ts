/** Prints the coverage figures of the README. They are seeded, so they are the same on any machine. */
import { coverage, ratingCoverage } from "../test/support/coverage.ts";

console.log("Percent of 2,000 repeats whose 95% interval held the true value");
console.table(
  Object.fromEntries([5, 20, 100].map((trials) => [`${trials} trials`, coverage({ trials, kinds: undefined })])),
);
for (const clustered of [true, false]) {
  console.log(
    `Ratings, ${clustered ? "clustered by voter" : "ignoring voters"}: ${ratingCoverage({ repeats: 2000, clustered })}`,
  );
}
