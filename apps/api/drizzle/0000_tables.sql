CREATE TABLE "scores" (
	"run" text NOT NULL,
	"variant" text NOT NULL,
	"version" text NOT NULL,
	"leaders" json NOT NULL,
	"digest" json NOT NULL,
	"report" text NOT NULL,
	CONSTRAINT "scores_run_variant_pk" PRIMARY KEY("run","variant")
);
--> statement-breakpoint
CREATE TABLE "series" (
	"id" text PRIMARY KEY NOT NULL,
	"family" text NOT NULL,
	"kind" json NOT NULL,
	"runs" integer NOT NULL,
	"latest" text NOT NULL,
	"latest_complete" boolean NOT NULL,
	"latest_ms" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kept_values" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"workload" text NOT NULL,
	"conditions" json NOT NULL,
	"status" text NOT NULL,
	"events" json DEFAULT '[]'::json NOT NULL,
	"race" json,
	"run" text,
	"replay_token" text NOT NULL,
	"reserved_usd" double precision DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "journal_lines" (
	"measurement" text NOT NULL,
	"position" integer NOT NULL,
	"line" text NOT NULL,
	CONSTRAINT "journal_lines_measurement_position_pk" PRIMARY KEY("measurement","position")
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"key" text PRIMARY KEY NOT NULL,
	"owner" text NOT NULL,
	"worker" text NOT NULL,
	"machine" text,
	"entry" json NOT NULL,
	"resource_id" text,
	"lease_until" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "measurements" (
	"id" text PRIMARY KEY NOT NULL,
	"worker" text NOT NULL,
	"job" json NOT NULL,
	"loads" json NOT NULL,
	CONSTRAINT "measurements_worker_unique" UNIQUE("worker")
);
--> statement-breakpoint
CREATE TABLE "spending" (
	"day" date PRIMARY KEY NOT NULL,
	"usd" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"vantage" text,
	"offers" json NOT NULL,
	"lease_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "run_parts" (
	"run" text NOT NULL,
	"position" integer NOT NULL,
	"gzipped" "bytea" NOT NULL,
	CONSTRAINT "run_parts_run_position_pk" PRIMARY KEY("run","position")
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "runs_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"family" text NOT NULL,
	"mode" text NOT NULL,
	"series" text,
	"started_ms" bigint NOT NULL,
	"stored_at" timestamp with time zone DEFAULT now() NOT NULL,
	"about" json NOT NULL,
	CONSTRAINT "runs_fingerprint_unique" UNIQUE("fingerprint"),
	CONSTRAINT "runs_seq_unique" UNIQUE("seq")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"mode" text NOT NULL,
	"provider" text NOT NULL,
	"elo" double precision NOT NULL,
	"votes" integer NOT NULL,
	CONSTRAINT "ratings_mode_provider_pk" PRIMARY KEY("mode","provider")
);
--> statement-breakpoint
CREATE TABLE "vote_counts" (
	"day" date NOT NULL,
	"key" text NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "vote_counts_day_key_pk" PRIMARY KEY("day","key")
);
--> statement-breakpoint
CREATE TABLE "votes" (
	"seq" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "votes_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"match_id" text NOT NULL,
	"voter" text NOT NULL,
	"mode" text NOT NULL,
	"workload" text NOT NULL,
	"a" text NOT NULL,
	"b" text NOT NULL,
	"choice" text NOT NULL,
	"counted" boolean NOT NULL,
	"a_before" double precision NOT NULL,
	"a_after" double precision NOT NULL,
	"b_before" double precision NOT NULL,
	"b_after" double precision NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "journal_lines" ADD CONSTRAINT "journal_lines_measurement_measurements_id_fk" FOREIGN KEY ("measurement") REFERENCES "public"."measurements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "matches_expiry" ON "matches" USING btree ("expires_at") WHERE expires_at is not null;--> statement-breakpoint
CREATE INDEX "matches_under_way" ON "matches" USING btree ("status") WHERE status in ('queued', 'running');--> statement-breakpoint
CREATE INDEX "matches_replay" ON "matches" USING btree ("replay_token") WHERE run is not null;--> statement-breakpoint
CREATE INDEX "ledger_entries_owner" ON "ledger_entries" USING btree ("owner");--> statement-breakpoint
CREATE INDEX "runs_family" ON "runs" USING btree ("family","mode","seq");--> statement-breakpoint
CREATE INDEX "runs_series" ON "runs" USING btree ("series","started_ms","id");--> statement-breakpoint
CREATE UNIQUE INDEX "votes_once" ON "votes" USING btree ("match_id","voter");