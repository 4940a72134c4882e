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
INSERT INTO public.entries VALUES ('92dc8e14c9f97fc07f59bb98e8722926', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('dff598ba3ac8b48d3da92ce2a1dc2b1f', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('cae9bb85a0d760007ccf38b8b45bd290', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('dfaefa321e1befdbc90c14cdd06b8711', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('92dc8e14c9f97fc07f59bb98e8722926', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.entries VALUES ('dff598ba3ac8b48d3da92ce2a1dc2b1f', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.entries VALUES ('cae9bb85a0d760007ccf38b8b45bd290', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.entries VALUES ('dfaefa321e1befdbc90c14cdd06b8711', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.entries VALUES ('6047baa37190a81aea2362e85e11b1d1', '0c022000000000000000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 9);
INSERT INTO public.entries VALUES ('de7cc0ef7dab59d45f71d925c2457b19', '0c022000000000000000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 9);
INSERT INTO public.entries VALUES ('6047baa37190a81aea2362e85e11b1d1', '1c008000000000000000000000002', '5aec97d198e96f204d1c880d1ce7e371', 3);
INSERT INTO public.entries VALUES ('de7cc0ef7dab59d45f71d925c2457b19', '1c008000000000000000000000002', '5aec97d198e96f204d1c880d1ce7e371', 3);
INSERT INTO public.kysely_migration VALUES ('0001-rankings', '2026-12-30T07:50:53.341Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.lists VALUES ('92dc8e14c9f97fc07f59bb98e8722926', 'claim', 2, NULL, 2, 2, 0);
INSERT INTO public.lists VALUES ('dff598ba3ac8b48d3da92ce2a1dc2b1f', 'claim', 2, 1, 2, 2, 0);
INSERT INTO public.lists VALUES ('6047baa37190a81aea2362e85e11b1d1', 'claim', 2, NULL, 2, 2, 0);
INSERT INTO public.lists VALUES ('de7cc0ef7dab59d45f71d925c2457b19', 'claim', 2, 1, 2, 2, 0);
INSERT INTO public.lists VALUES ('cae9bb85a0d760007ccf38b8b45bd290', 'claim', 2, 1, 2, 3, 0);
INSERT INTO public.lists VALUES ('dfaefa321e1befdbc90c14cdd06b8711', 'claim', 2, NULL, 2, 3, 0);
INSERT INTO public.players VALUES ('50ac860aab1c5b7fd2ee9c3683f45a25', 'Annabel');
INSERT INTO public.players VALUES ('5aec97d198e96f204d1c880d1ce7e371', 'Bartholomew');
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
