//! Everything that runs without a Worker, one module a subject.

mod alphabets;
mod content_edits;
mod crossword;
mod crossword_grids;
mod days;
mod dealing;
mod deck_edits;
mod deck_quiz;
mod decks;
mod description;
mod editions;
mod hangman;
mod languages;
mod pinned_answers;
mod quiz;
mod review;
mod room_model;
mod rooms;
mod rota;
mod schedule;
mod support;
mod theme_files;
mod themes;
mod token_samples;
mod tokens;
mod word_game;
