ALTER TABLE "vote_counts" DROP CONSTRAINT "vote_counts_day_key_pk";--> statement-breakpoint
ALTER TABLE "vote_counts" RENAME COLUMN "day" TO "expires_at";--> statement-breakpoint
ALTER TABLE "vote_counts" ALTER COLUMN "expires_at" SET DATA TYPE timestamp with time zone USING ("expires_at" + 1)::timestamp AT TIME ZONE 'utc';--> statement-breakpoint
ALTER TABLE "vote_counts" ADD CONSTRAINT "vote_counts_key_expires_at_pk" PRIMARY KEY("key","expires_at");
