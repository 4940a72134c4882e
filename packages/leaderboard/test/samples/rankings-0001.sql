CREATE TABLE public.entries (
    list text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.lists (
    id text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL,
    version integer NOT NULL,
    seed bigint,
    total bigint NOT NULL,
    arrivals bigint NOT NULL,
    height integer NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL
);
CREATE TABLE public.spans (
    list text NOT NULL COLLATE pg_catalog."C",
    level integer NOT NULL,
    start text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL
);
INSERT INTO public.entries VALUES ('5bc0e36caaea7973a71a014b389a59ba', '03ff7ffffffffffff000000000001', '11111111111111111111111111111111', 3);
INSERT INTO public.kysely_migration VALUES ('0001-rankings', '2026-12-27T10:25:28.746Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.lists VALUES ('5bc0e36caaea7973a71a014b389a59ba', 'claim', 2, 1, 1, 1, 0);
INSERT INTO public.players VALUES ('11111111111111111111111111111111', 'Zoë 🚗');
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (list, "position");
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.lists
    ADD CONSTRAINT lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (list, level, start);
CREATE UNIQUE INDEX entries_by_player ON public.entries USING btree (player, list);
