CREATE TABLE public.entries (
    list text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    score double precision NOT NULL
);
CREATE TABLE public.lists (
    id text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL,
    version integer NOT NULL,
    seed bigint,
    total bigint NOT NULL,
    arrivals bigint NOT NULL,
    height integer NOT NULL,
    losses_last integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    banned integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.puzzle_leaderboard_migrations (
    name text NOT NULL
);
CREATE TABLE public.puzzle_leaderboard_records (
    list text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL COLLATE pg_catalog."C",
    lost integer NOT NULL,
    packed bytea
);
CREATE TABLE public.spans (
    list text NOT NULL COLLATE pg_catalog."C",
    level integer NOT NULL,
    start text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL
);
INSERT INTO public.entries VALUES ('d3781483a53a5c1f96aa5891480a3b73', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('f9ae74e8190e1e28af1621804d189f6e', '03fc1ffffffffffff000000000001', '50ac860aab1c5b7fd2ee9c3683f45a25', 30);
INSERT INTO public.entries VALUES ('d3781483a53a5c1f96aa5891480a3b73', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.entries VALUES ('f9ae74e8190e1e28af1621804d189f6e', '03fdbffffffffffff000000000002', '5aec97d198e96f204d1c880d1ce7e371', 10);
INSERT INTO public.lists VALUES ('d3781483a53a5c1f96aa5891480a3b73', 'claim', 2, NULL, 2, 3, 0, 1);
INSERT INTO public.lists VALUES ('f9ae74e8190e1e28af1621804d189f6e', 'claim', 2, 1, 2, 3, 0, 1);
INSERT INTO public.players VALUES ('50ac860aab1c5b7fd2ee9c3683f45a25', 'Annabel', 0);
INSERT INTO public.players VALUES ('5aec97d198e96f204d1c880d1ce7e371', 'Bartholomew', 0);
INSERT INTO public.players VALUES ('fefaa4f635d4b8628f608f5e66174e07', '', 1);
INSERT INTO public.puzzle_leaderboard_migrations VALUES ('0001-rankings');
INSERT INTO public.puzzle_leaderboard_migrations VALUES ('0002-records-and-bans');
INSERT INTO public.puzzle_leaderboard_records VALUES ('d3781483a53a5c1f96aa5891480a3b73', '03fc1ffffffffffff000000000001', 0, '\x15cb3d0a80300c06d0bb7c73067fb65ca538488c52681b68b04be8ddc5b7bf407f8b3a1852ce5c4118da3d5b036f04b176e7071c93e0aa177825541b7f480117eb0ade9779cc0f');
INSERT INTO public.puzzle_leaderboard_records VALUES ('f9ae74e8190e1e28af1621804d189f6e', '03fc1ffffffffffff000000000001', 0, '\x15cb3d0a80300c06d0bb7c73067fb65ca538488c52681b68b04be8ddc5b7bf407f8b3a1852ce5c4118da3d5b036f04b176e7071c93e0aa177825541b7f480117eb0ade9779cc0f');
INSERT INTO public.puzzle_leaderboard_records VALUES ('d3781483a53a5c1f96aa5891480a3b73', '03fdbffffffffffff000000000002', 0, '\x15cb310a80300c05d0bbfc398375cc55a483d42885b68104bb94dc5d7cfb5bb0b7898351da593b0853ccab0ef04e283aeefa8057105ce4022742d7f98763c18b9a80d316393e');
INSERT INTO public.puzzle_leaderboard_records VALUES ('f9ae74e8190e1e28af1621804d189f6e', '03fdbffffffffffff000000000002', 0, '\x15cb310a80300c05d0bbfc398375cc55a483d42885b68104bb94dc5d7cfb5bb0b7898351da593b0853ccab0ef04e283aeefa8057105ce4022742d7f98763c18b9a80d316393e');
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (list, "position");
ALTER TABLE ONLY public.lists
    ADD CONSTRAINT lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_leaderboard_migrations
    ADD CONSTRAINT puzzle_leaderboard_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.puzzle_leaderboard_records
    ADD CONSTRAINT puzzle_leaderboard_records_pkey PRIMARY KEY (list, "position");
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (list, level, start);
CREATE UNIQUE INDEX entries_by_player ON public.entries USING btree (player, list);
ALTER TABLE ONLY public.puzzle_leaderboard_records
    ADD CONSTRAINT puzzle_leaderboard_records_list_position_fkey FOREIGN KEY (list, "position") REFERENCES public.entries(list, "position") ON UPDATE CASCADE ON DELETE CASCADE;
