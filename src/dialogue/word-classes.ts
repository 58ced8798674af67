/** The word classes of grammar/meaning/chat.txt and scales.txt, where each is explained. */
import { wordList, wordTable } from '../meaning/lexicon.ts';
import { formList } from '../questions/word-classes.ts';

export const CHAT = {
  addressee: wordList('chat', 'addressees'),
  asking: wordList('chat', 'askings'),
  closing: wordList('chat', 'closings'),
  correction: wordList('chat', 'corrections'),
  genderOfEnding: wordTable('chat', 'name endings'),
  modalQuestion: wordList('chat', 'modal questions'),
  opening: wordList('chat', 'openings'),
  ownAnswer: formList('chat', 'own answers'),
  questionStarter: formList('chat', 'question starters'),
  rewording: wordTable('chat', 'rewordings'),
  thanksLink: wordList('chat', 'links of thanks'),
  smallTalk: wordTable('chat', 'small talk'),
  tag: formList('chat', 'tags'),
} as const;

export const SCALES = {
  bound: wordTable('scales', 'bounds'),
  ofSize: wordList('scales', 'scales of size'),
  ofTime: wordList('scales', 'scales of time'),
  order: wordTable('scales', 'order'),
  orderDeterminer: wordList('scales', 'determiners of order'),
  orderPreposition: formList('scales', 'prepositions of order'),
} as const;
