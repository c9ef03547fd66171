// The grader's limits. They count inputs and steps, never seconds, so that a file scores the same on every machine.
// Those of the Lean side are in lean/Veribench/Budgets.lean.

/** The first `first` items of a list that runs from small to large, and an even spread of `rest` of the others. */
export type Sample = readonly [first: number, rest: number];

/** A submission's time limit, however short, leaves the task's own side this long. */
export const MIN_ORACLE_TIMEOUT_MS = 300_000;

/** A task's large inputs. */
export const LARGE = {
  /** Of the gold's steps. It leaves room for a tree where the gold has a hash table, and for a few more passes. */
  multiple: 50,
  /** A quicker gold counts as taking this many, so that no large input gets fewer steps than an ordinary one. */
  minGoldSteps: 20_000,
  /** This bounds the time that a slow file takes to fail. */
  maxGoldSteps: 2_000_000,
  /** Levels of recursion that agents are told to stay under. The limit itself is in bytes, in lean/native/fuel.c. */
  safeDepth: 10_000,
  /** Of each answer in a counterexample. */
  shownCharacters: 120,
} as const;

/** The ways to spoil an answer. */
export const CHANGES = {
  /** A record with many fields has hundreds. The subtlest come first. */
  perType: 52,
  /** How far into a nested value a change reaches. */
  depth: 3,
  enumMembers: 12,
  /** Changes that add or subtract an argument. */
  shiftsByArgument: 8,
  /** Changes in which one part of the answer makes up for another. */
  compensations: 24,
  strayCharacters: 3,
  /** The smallest inputs, whose answers suggest constant answers and stray characters. */
  examples: 120,
  constantAnswers: [2, 2],
  /** Parameters that a mutant may misread. */
  params: 5,
} as const;

/** Where mutants are wrong. */
export const MUTANTS = {
  /** The largest inputs cost the most to evaluate, so only this share is sampled closely. */
  modestShare: 0.7,
  /** Inputs that get every change. */
  closelyTried: [8, 16],
  closelyTriedTests: 6,
  /** Of the smallest inputs with each kind of answer, so that a rare `None` or `True` is tried too. */
  perKindOfAnswer: { among: 12, count: 3 },
  /** Every other input gets this many changes, taken in turn. */
  changesPerInput: 2,
  /** Inputs on which a mutant that needs the Python is run, and the tests' inputs besides. */
  run: [10, 30],
  runTests: 12,
  /** Inputs at which such a mutant's wrong answer is also tried alone. */
  isolated: [2, 3],
  isolatedTests: 5,
  /** Mutants that are wrong above these quantiles of input size. The middle one gets every change. */
  sizeQuantiles: [0.5, 0.85, 0.96],
  changesPerQuantile: 6,
  /** Mutants that are wrong wherever the right answer is a certain one. */
  byAnswer: { among: 40, answers: [3, 2], changes: 3 },
  /** Wrong answers of one entry function that its caller builds on. */
  seenByCaller: 12,
  /** Shrinking a mutant's wrong inputs to the edge of the region where it is wrong. */
  edges: { among: 12, count: 3, steps: 30 },
} as const;

/** The search for a wrong answer that a file's statements accept. */
export const SEARCH = {
  /** The inputs that get the statements' subterms, and those that the statements single out besides. */
  inputs: [8, 10],
  specialInputs: 12,
  /** A side of a statement's comparison is rare if at most `most` of `among` inputs take it. `count` such are tried. */
  rare: { among: 150, most: 2, count: 4 },
  /** The file's own integers that an answer is moved by, and the answers made that way at each input. */
  constants: 8,
  shifts: 48,
  /** The first of `inputs` get this many of the result type's smallest values, with sequences up to this long. */
  smallValues: 43,
  smallLength: 3,
  /** The inputs whose answers are edited at every position, and those with long answers besides. */
  editedInputs: 10,
  longAnswers: 5,
  positions: 40,
  /** Edited answers at each input, items inserted at each position, and the file's characters among those. */
  edits: 80,
  insertions: 4,
  characters: 3,
  /** Making a mutant wrong on further inputs: how many in a row, for how many mutants, and in how many ways. */
  repairs: { depth: 3, mutants: 40, answers: 4 },
  batch: 600,
} as const;

/** Evaluating statements of the correct behaviour. */
export const SURVEY = {
  /** Further calls that statements make, on which the file is then compared with the Python. */
  furtherCalls: 600,
  /** Inputs for a clause that mentions no entry function. */
  unrelatedInputs: 60,
  /** Inputs on which a clause's terms are compared with the answer. */
  copyInputs: [30, 70],
  /** Inputs kept as witnesses of an `∃`. */
  witnesses: { among: 120, kept: [16, 16] },
  /** Values that the Lean types allow and no valid input can be. */
  invalidInputs: { among: 100, sources: 8, count: 24 },
  /** An open-ended search sometimes falls short: an unproved clause may do so on this share of small inputs. */
  toleratedDoubt: 0.1,
  /** Attempts to prove that a hypothesis always holds. */
  hypothesisProofs: 60,
} as const;

/** Evaluating statements of mutants. */
export const TRIALS = {
  /** A mutant's answer can lead a statement to ask for another, as in `f (f x)`. */
  rounds: 5,
  /** How many of a mutant's wrong inputs each depth of trial looks at. */
  quick: 4,
  witness: 16,
  normal: [8, 10],
  thorough: [30, 40],
  /** The largest inputs are left to mutants that are wrong on them alone. */
  modestShare: 0.75,
  smallest: 8,
  /** The first batch's size, and how batches grow: weak statements are found out early, and a gold's clause broken. */
  batches: [24, 3],
  goldBatches: [4, 4],
  /** This share of the hidden inputs is small: a clause that cannot be evaluated there has no excuse. */
  smallShare: 0.35,
  /** A wrong answer may be this much larger than the right one, by `sizeOf`, and still count as small. */
  answerGrowth: 6,
} as const;

export const VERDICTS = {
  /** Mutants that evaluation leaves in doubt, and about which the kernel is asked. */
  kernelInstances: 3,
  /** After a mutant that is neither killed nor shown to survive, how many more to look at. A thorough trial counts as several. */
  mutantsAfterDoubt: 240,
  confirmationCost: 40,
  /** Without a gold, this many survivors get a thorough trial. The normal one stands for the rest. */
  confirmedSurvivors: 24,
  shownSurvivors: 5,
} as const;

export const AUDIT = { shownSurvivors: 3 } as const;

/** Mutants of a class that leave the wrong state. */
export const STATES = {
  /** The calls of one method that are spoiled, as the first few and a spread: those that change the state, and the others. */
  changingCalls: [3, 5],
  otherCalls: [1, 2],
  otherArguments: 2,
  /** How many further calls may be needed to see that a state is wrong. The second is tried if the first shows nothing. */
  observationDepths: [0, 2],
  /** A statement about several calls is evaluated from its first, so the calls before a wrong one are looked at too. */
  earlierCalls: 2,
} as const;
