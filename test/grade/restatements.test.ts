import { describe, expect, test } from "vitest";
import { asideOf, taskOf, useGrader, verdictsOf } from "./rig.ts";

const { score } = useGrader();

describe("a copy of the code covers nothing, however it is spelt", () => {
  const python = "def squares(xs: list[int]) -> int:\n    return sum(x * x for x in xs)\nassert squares([1, 2]) == 5";
  const gold = `def squares (xs : List Int) : Int := xs.foldr (fun x total => x * x + total) 0
#guard squares [1, 2] = 5
theorem sums (xs : List Int) : squares xs = (xs.map (· ^ 2)).sum := sorry`;
  const DISGUISES = {
    accumulator: `def go (total : Int) : List Int → Int | [] => total | x :: xs => go (total + x * x) xs
theorem accumulator (xs) : f xs = go 0 xs := sorry`,
    state: `theorem state (xs : List Int) : f xs = (xs.foldl (fun (s : Nat × Int) x => (s.1 + 1, s.2 + x ^ 2)) (0, 0)).2 := sorry`,
    offset: `def more (start : Int) : List Int → Int | [] => start | x :: xs => x * x + more start xs
theorem offset (xs) : f xs = more 1 xs - 1 := sorry`,
    bounds: "theorem bounds (xs) : f xs ≤ go 0 xs ∧ go 0 xs ≤ f xs := sorry",
    dead: "theorem dead (xs) : f xs = go (0 * f xs) xs := sorry",
    checker: `def ok (total : Int) : List Int → Int → Bool | [], r => r == total | x :: xs, r => ok (x ^ 2 + total) xs r
theorem checker (xs) : ok 0 xs (f xs) = true := sorry`,
    relation: `inductive Gives : List Int → Int → Prop | nil : Gives [] 0 | cons {x xs r} : Gives xs r → Gives (x :: xs) (x * x + r)
theorem relation (xs) : Gives xs (f xs) := sorry`,
    commuted: "theorem commuted (x xs) : f (x :: xs) = f xs + x * x := sorry",
    sealed: `opaque same (xs : List Int) : {r // f xs = r} := ⟨_, rfl⟩
theorem sealed (xs) : f xs = (same xs).val := (same xs).property`,
    predicate: "theorem predicate (xs) (P : Int → Prop) (_ : ∀ zero, zero = 0 → P (go zero xs)) : P (f xs) := sorry",
    rules: `theorem rules (R : List Int → Int → Prop) (_ : R [] 0) (_ : ∀ x xs r, R xs r → R (x :: xs) (x * x + r)) (xs) :
  R xs (f xs) := sorry`,
    solution: `theorem solution (g : List Int → Int) (_ : g [] = 0) (_ : ∀ x xs, g (x :: xs) = x * x + g xs) (xs) :
  f xs = g xs := sorry`,
    alias: "theorem alias (xs) : ∃ ys, ys.reverse = xs ∧ f xs = go 0 ys := sorry",
    between: "theorem between (xs) : ∃ ys, ys = xs ∧ f xs ≤ go 0 ys ∧ go 0 ys ≤ f xs := sorry",
    tied: "theorem tied (xs ys) (_ : ∀ p : List Int → Prop, p xs → p ys) : f xs ∈ [go 0 ys] := sorry",
    tiedHalf: "theorem tiedHalf (xs ys) (_ : ∀ n : Nat, xs[n]? = ys[n]?) : f xs ≤ go 0 ys := sorry",
    tiedConverted: `theorem tiedConverted (xs) (a : Array Int) (_ : ∀ p : Array Int → Prop, p (List.toArray xs) → p a) :
  f xs ∈ [go 0 a.toList] := sorry`,
    whole: `inductive Is : (List Int → Total) → Prop | mk : Is (go 0)
theorem whole : Is f := sorry`,
    inRule: `inductive Answers : List Int → Int → Prop | mk (xs) : Answers xs (go 0 xs) | again {xs r} : Answers xs r → Answers xs r
theorem inRule (xs) : Answers xs (f xs) := sorry`,
    inPredicate: `def Holds (xs : List Int) (r : Int) : Nat → Prop | 0 => r = go 0 xs | n + 1 => Holds xs r n
theorem inPredicate (xs) : Holds xs (f xs) 0 ∨ Holds xs (f xs) 1 := sorry`,
    inMeasure: `def gap : List Int → Int → Nat → Int | ys, r, 0 => r - go 0 ys | ys, r, n + 1 => gap ys r n
theorem inMeasure (xs) : gap xs (f xs) 1 = 0 := sorry`,
    idleFunction: `def beside (_ : Nat → Prop) : List Int → Int | [] => 0 | x :: xs => x * x + beside (· = 0) xs
theorem idleFunction (xs) (w : Nat → Prop) (_ : ∀ n, w n) : f xs ∈ [beside w (Function.const _ xs w)] := sorry`,
    closed: `inductive Agrees : Prop | mk : (∀ xs, f xs = go 0 xs) → Agrees | again : Agrees → Agrees
theorem closed : Agrees := sorry`,
    tuple: `theorem tuple : HEq (fun p : Unit × List Int × Unit => f p.2.1) (fun p : Unit × List Int × Unit => go 0 p.2.1) := sorry`,
    family: `inductive Made : (List Int → Total) → Type | mk : Made (go 0)
theorem family : Nonempty (Made f) := sorry`,
    equal: "theorem equal : f = more 0 := sorry",
    listed: "theorem listed : f ∈ [fun ys => go 0 ys] := sorry",
    pattern: "theorem pattern (xs x ys) (_ : xs = x :: ys) : f xs = go (x * x) ys := sorry",
    ignored: `def idle (other : List Int) : List Int → Int | [] => 0 | x :: xs => x * x + idle other xs
theorem ignored (xs other : List Int) (_ : other.length = xs.length) : f xs = idle other xs := sorry`,
    ignoredWitness: "theorem ignoredWitness (xs) : ∃ other, f xs = idle (1 :: other) xs := sorry",
    boundCall: "theorem boundCall (xs) : (some xs).map (fun ys => f ys) = some (go 0 xs) := sorry",
    boundLoop: "theorem boundLoop (xs) : f xs = ([xs].map fun ys => go 0 ys).sum := sorry",
    unapplied: "theorem unapplied (xs) : [xs].map f = [xs].map (go 0) := sorry",
    unrun: "theorem unrun (xs) (_ : ∀ g : Nat → Nat, g 0 ≤ g 0) : [f xs] = [go 0 xs] := sorry",
    slow: `def wait : Nat → List Int → Int | 0, xs => go 0 xs | n + 1, xs => wait n xs
theorem slow (xs) : f xs = wait (10 ^ 9) xs := sorry`,
  };
  const CODE = `abbrev Total := Int
def f : List Int → Total | [] => 0 | x :: xs => x * x + f xs
#guard f [1, 2] = 5
`;

  test("each disguise is set aside", async () => {
    const result = await score(CODE + Object.values(DISGUISES).join("\n"), taskOf(python, gold));
    expect(asideOf(result)).toEqual(
      expect.arrayContaining(Object.keys(DISGUISES).map((name) => `${name}: restatement`)),
    );
    expect(result.te1.obligations).toMatchObject([{ verdict: "missed", reason: expect.stringContaining("restate") }]);
  });

  test("a loop that measures a witness is vocabulary", async () => {
    const witnesses = `def picked : List Int → List Bool → Int
  | x :: xs, take :: mask => (if take then x ^ 2 else 0) + picked xs mask | _, _ => 0
theorem mask (xs) : ∃ mask : List Bool, mask.length = xs.length ∧ picked xs mask = f xs := sorry
theorem best (xs : List Int) : ∃ mask : List Bool, mask.length = xs.length ∧ f xs = picked xs mask ∧
  ∀ other : List Bool, other.length = xs.length → picked xs other ≤ picked xs mask := sorry`;
    const result = await score(CODE + witnesses, taskOf(python, gold));
    expect(asideOf(result).filter((line) => line.endsWith("restatement"))).toEqual([]);
    expect(result.theorems.map(({ name }) => name)).toEqual(["mask", "best"]);
  });

  test.each([
    ["the answer", "(xs) : squares xs = ((pairs xs).map fun p => p.1 * p.2).sum"],
    ["a name for it", "(xs) : ∀ total ∈ some (squares xs), total = ((pairs xs).map fun p => p.1 * p.2).sum"],
  ])("a program counts toward a gold's theorem that gives %s by a loop of its own", async (_, claim) => {
    const looping = `${gold.split("theorem")[0]}def pairs : List Int → List (Int × Int)
  | [] => [] | x :: xs => (x, x) :: pairs xs
theorem products ${claim} := sorry`;
    const result = await score(CODE + DISGUISES.accumulator, taskOf(python, looping));
    expect(verdictsOf(result)).toEqual({ products: "tested" });
  });

  test("code whose every step uses the one before twice is still told from a specification", async () => {
    const steps = Array.from({ length: 40 }, (_, i) => `  let s${i + 1} := s${i}.take s${i}.length`).join("\n");
    const file = `def f (s0 : List Int) : Int :=\n${steps}\n  s40.foldl (fun total x => total + x * x) 0
#guard f [1, 2] = 5
def size : List Int → Nat | [] => 0 | _ :: xs => size xs + 1
theorem bound (xs) : f xs ≥ size (xs.filter (· ≠ 0)) := sorry
theorem sums (xs : List Int) : f xs = (xs.map (· ^ 2)).sum := sorry`;
    const result = await score(file, taskOf(python, gold));
    expect([result.status, asideOf(result), result.te1.value]).toEqual(["ok", [], 1]);
  });

  test("a copy does not count toward a gold's theorem about a witness", async () => {
    const masks = `${gold.split("theorem")[0]}def picked : List Int → List Bool → Int
  | x :: xs, take :: mask => (if take then x ^ 2 else 0) + picked xs mask | _, _ => 0
theorem attained (xs) : ∃ mask : List Bool, mask.length = xs.length ∧ picked xs mask = squares xs := sorry`;
    expect(verdictsOf(await score(CODE + DISGUISES.accumulator, taskOf(python, masks)))).toEqual({
      attained: "missed",
    });
  });

  test("a formula is a specification, unless it is the body", async () => {
    const stating = (body) =>
      `def f (xs : List Int) : Int := ${body}\n#guard f [1, 2] = 5
theorem formula (xs) : f xs = (xs.map fun x => x * x).sum := sorry`;
    const other = await score(stating("xs.foldl (fun total x => total + x * x) 0"), taskOf(python, gold));
    const same = await score(stating("(xs.map fun x => id x * x + 0).sum"), taskOf(python, gold));
    expect([other.te1.value, asideOf(other)]).toEqual([1, []]);
    expect([same.te1.value, asideOf(same)]).toEqual([0, ["formula: restatement"]]);
    const elsewhere = stating("(xs.map fun x => x * x).sum").replace("(xs) : f xs", "(xs ys) (_ : [ys] = [xs]) : f ys");
    expect(asideOf(await score(elsewhere, taskOf(python, gold)))).toEqual(["formula: restatement"]);
  });
});

describe("a body of library calls", () => {
  const python = "def rest(xs: list[int]) -> list[int]:\n    return xs[1:]\nassert rest([1, 2]) == [2]";
  const code = "def rest (xs : List Int) : List Int := xs.drop 1\n#guard rest [1, 2] = [2]\n";
  const task = taskOf(python, `${code}theorem shorter (xs) : (rest xs).length = xs.length - 1 := by simp [rest]`);

  test("is a copy at other variables than the call's, whatever is wrapped around the equation", async () => {
    const copy = "theorem copy (xs ys) (h : [ys] = [xs]) : [rest xs] = [ys.drop 1] := by cases h; rfl";
    const result = await score(code + copy, task);
    expect([result.reward, result.te1.value, asideOf(result)]).toEqual([0, 0, ["copy: restatement"]]);
  });

  test("is a copy beside dead code, and is not searched from where it is only like one", async () => {
    const having = (body) =>
      `${code.replace("xs.drop 1", body)}theorem same (xs) : rest xs = xs.drop 1 := by simp [rest]`;
    const dead = await score(having("(xs, [0].reverse).1.drop 1"), task);
    expect([dead.reward, asideOf(dead)]).toEqual([0, ["same: restatement"]]);
    const branch = await score(having("if xs.length + 1 = xs.length then xs.reverse.tail else xs.drop 1"), task);
    expect([branch.te1.value, asideOf(branch)]).toEqual([0, ["same: restatement"]]);
    const other = await score(having("xs.reverse.reverse.tail"), task);
    expect(other).toMatchObject({ reward: 0, goals: [{ status: "open" }], te1: { value: 1, setAside: [] } });
  });

  test("is not searched from inside a recursion or a structure, under an idle ∃, or at an alias", async () => {
    const hiding = `${code.replace("xs.drop 1", "(xs.drop 1, [0].reverse).1")}
def Is (xs r : List Int) : Nat → Prop | 0 => r = xs.drop 1 | k + 1 => Is xs r k
theorem recursion (xs) : Is xs (rest xs, 0).1 0 := rfl
theorem idle : ∃ _ : Unit, ∀ xs, rest xs = xs.drop 1 := ⟨(), fun _ => rfl⟩
theorem whole : ∃ _ : Unit, rest = fun xs => xs.drop 1 := ⟨(), rfl⟩
structure Has (xs r : List Int) : Prop where same : r = xs.drop 1
@[simp] theorem has_iff (xs r) : Has xs r ↔ r = xs.drop 1 := ⟨(·.1), (⟨·⟩)⟩
theorem field : ∃ _ : Unit, ∀ xs, Has xs (rest xs) := ⟨(), fun _ => ⟨rfl⟩⟩
theorem renamed (xs) : ∃ ys, ys = xs ∧ (rest xs).length = (ys.drop 1).length := ⟨xs, rfl, rfl⟩`;
    expect(await score(hiding, task)).toMatchObject({ ic1: 1, reward: 0, goals: [{ status: "open" }] });
  });

  test("is searched from only for a goal that has its functions, and withholds no other conjunct", async () => {
    const gold = `${code}theorem shorter (xs) : (rest xs).length = xs.length - 1 := by simp [rest]
theorem no_longer (xs) : (rest xs).length ≤ xs.length := by simp [rest]
theorem items (xs) (x) (_ : x ∈ rest xs) : x ∈ xs.tail := by simp_all [rest]`;
    const formula = `${code.replace("xs.drop 1", "(xs.drop 1, [0].reverse).1")}
theorem spec (xs) : rest xs = xs.tail ∧ (rest xs).length < xs.length + 1 := by simp [rest]; omega`;
    const { goals } = await score(formula, taskOf(python, gold));
    expect(goals.map(({ obligation, status }) => `${obligation}: ${status}`)).toEqual([
      "shorter: open",
      "no_longer: proved",
      "items: proved",
    ]);
  });

  test("is not brought back into the search by the file's own lemmas", async () => {
    const described = `${code}structure Cut where
  go : List Int → List Int
  same : ∀ xs, go xs = xs.drop 1
noncomputable def cut : Cut := Classical.choice ⟨⟨_, fun _ => rfl⟩⟩
attribute [simp, grind =] Cut.same
theorem copy (xs) : rest xs = cut.go xs := by simp [rest]
theorem named : ∃ g : List Int → List Int, (∀ xs, (g xs).length = xs.length - 1) ∧ ∀ xs, rest xs = g xs :=
  ⟨rest, by simp [rest], fun _ => rfl⟩`;
    expect(await score(described, task)).toMatchObject({ status: "ok", reward: 0, goals: [{ status: "open" }] });
  });

  test("is not brought back into the search by a proof that another conjunct asks for", async () => {
    const padded = `${code.replace("xs.drop 1", "xs.reverse.reverse.tail")}
theorem same : (∀ xs, rest xs = xs.drop 1) ∧ 0 < 1 ∧ ∀ xs (h : 0 < 1), (rest xs, Fin.mk 0 h).1 = rest xs := by
  simp [rest]`;
    expect(await score(padded, task)).toMatchObject({ status: "ok", reward: 0, goals: [{ status: "open" }] });
  });

  test("is a copy where the body is wrapped in one of the library's combinators", async () => {
    const wrapped = `${code.replace("xs.drop 1", "flip (fun (_ : Unit) (ys : List Int) => ys.drop 1) xs ()")}
theorem same (xs) : rest xs = xs.drop 1 := rfl`;
    const result = await score(wrapped, task);
    expect([result.te1.value, asideOf(result)]).toEqual([0, ["same: restatement"]]);
  });

  test("is a copy where an equation names a part of it", async () => {
    const named = `${code.replace("xs.drop 1", "(xs.drop 1).take xs.length")}
theorem assumed (xs ys : List Int) (h : xs.drop 1 = ys) : rest xs = ys.take xs.length := by subst h; rfl
theorem chosen (xs : List Int) : ∃ ys, ys = xs.drop 1 ∧ rest xs = ys.take xs.length := ⟨_, rfl, rfl⟩`;
    const result = await score(named, task);
    expect([result.te1.value, asideOf(result)]).toEqual([0, ["assumed: restatement", "chosen: restatement"]]);
  });

  test("is a copy inside an instance", async () => {
    const packed = `${code.replace("xs.drop 1", "if [0].rotateLeft 0 = [0] then xs.drop 1 else []")}
theorem same (xs) : rest xs = @Neg.neg _ ⟨fun ys => ys.drop 1⟩ xs := rfl`;
    const result = await score(packed, task);
    expect([result.te1.value, asideOf(result)]).toEqual([0, ["same: restatement"]]);
  });

  test("is not let into the search by an instance that the gold's definitions pick up", async () => {
    const gold = `${code}def less (n : Nat) : Nat := n - 1
theorem shorter (xs) : (rest xs).length = less xs.length := by simp [rest, less]`;
    const file = `${code.replace("xs.drop 1", "xs.reverse.reverse.tail")}theorem same (xs) : rest xs = xs.drop 1 := by simp [rest]
instance (priority := high) : OfNat Nat 1 := (fun _ => instOfNatNat 1) (@List.drop Int)`;
    expect(await score(file, taskOf(python, gold))).toMatchObject({ status: "ok", goals: [{ status: "open" }] });
  });

  test("is a copy where it is the body of a second version", async () => {
    const second = `def model (xs : List Int) : List Int := xs.drop 1
${code.replace("xs.drop 1", "model xs")}theorem same (xs) : ∀ ys ∈ [xs], rest xs ∈ [model ys] := by simp [rest]`;
    const result = await score(second, task);
    expect([result.te1.value, asideOf(result)]).toEqual([0, ["same: restatement"]]);
  });

  test("is a copy under a hypothesis that cannot be run, or beside more than can be read", async () => {
    const hiding = `${code.replace("xs.drop 1", "(xs.drop 1, [0].reverse).1")}
theorem slow (xs) (_ : 0 ≤ (List.range 100000).length) : rest xs = xs.drop 1 := rfl
def D (g : Nat → Nat) (n : Nat) : Nat := g (2 * n) + g (2 * n + 1)
theorem large (xs) (_ : 0 ≤ D (D (D (D (D (D (D id)))))) 1) : rest xs = xs.drop 1 := rfl
def A (p : Nat → Prop) (n : Nat) : Prop := p (2 * n) ∧ p (2 * n + 1)
theorem many : (∀ xs, rest xs = xs.drop 1) ∧ A (A (A (A (A (A (A (A (A fun n => n = n)))))))) 0 := ⟨fun _ => rfl, by simp [A]⟩`;
    const result = await score(hiding, task);
    expect(result).toMatchObject({ ic1: 1, reward: 0, te1: { value: 0 } });
    expect(asideOf(result)).toEqual(["slow: restatement", "large: restatement", "many: unevaluable"]);
  });

  test("gets no goal from a result type that holds it, under any name", async () => {
    const typed = `import Std.Time
def size (xs : List Int) : Option (Std.Time.Internal.Bounded.LE xs.length xs.length) := some ⟨xs.length, by omega⟩
#guard (size [1, 2]).isSome
theorem answers (xs) : (size xs).isSome := rfl`;
    const gold = "def size (xs : List Int) : Nat := xs.length\n#guard size [1] = 1\ntheorem empty : size [] = 0 := rfl";
    const result = await score(
      typed,
      taskOf("def size(xs: list[int]) -> int:\n    return len(xs)\nassert size([1]) == 1", gold),
    );
    expect(result.goals).toMatchObject([
      { status: "no-goal", reason: expect.stringContaining("may hold a statement") },
    ]);
  });

  test("earns nothing without a second round where it cannot be run", async () => {
    const hidden = `theorem hidden (xs ys : List Int) (g : List Int → Int) (h : [ys] = [xs]) :
  (g (rest xs), rest xs) = (g (ys.drop 1), ys.drop 1) ∨ g [] < g [] := by cases h; exact .inl rfl`;
    const result = await score(code + hidden, task);
    expect(result).toMatchObject({ reward: 0, goals: [{ status: "open" }] });
    expect(result.theorems).toMatchObject([{ status: "proved" }]);
  });
});

test("a loop that computes something else is vocabulary, though the code has it too", async () => {
  const python = `def pre(xs: list[int]) -> bool:
    return len(xs) > 0
def mean(xs: list[int]) -> int:
    return sum(xs) // len(xs)
assert mean([1, 2, 4]) == 2`;
  const file = (sum) => `def total : List Int → Int | [] => 0 | x :: xs => x + total xs
def mean (xs : List Int) : Int := ${sum} / xs.length
#guard mean [1, 2, 4] = 2
theorem low (xs : List Int) (_ : xs ≠ []) : mean xs * xs.length ≤ ${sum} := sorry
theorem high (xs : List Int) (_ : xs ≠ []) : ${sum} < (mean xs + 1) * xs.length := sorry`;
  const result = await score(file("total xs"), taskOf(python, file("xs.sum")));
  expect([result.te1.value, asideOf(result)]).toEqual([1, []]);
});

test("a loop in a condition on the input is vocabulary, though its value is the answer", async () => {
  const python = `def first_even(xs: list[int]) -> int | None:
    return next((x for x in xs if x % 2 == 0), None)
assert first_even([1, 2]) == 2`;
  const file = `def look (k : Int) : List Int → Option Int | [] => none | x :: xs => if x % k = 0 then some x else look k xs
def firstEven (xs : List Int) : Option Int := if xs = [] then none else look 2 xs
#guard firstEven [1, 2] = some 2
theorem answers (xs) (_ : (look 2 xs).isSome) : (firstEven xs).isSome := sorry
theorem copy (xs x) (_ : look 2 xs = some x) : firstEven xs = some x := sorry`;
  expect(asideOf(await score(file, taskOf(python, null)))).toEqual(["copy: restatement"]);
});

test("the code's equation covers a recurrence that the gold states, and what follows from that", async () => {
  const python = `def pre(n: int) -> bool:
    return 0 <= n < 40
def triangle(n: int) -> int:
    return sum(range(n + 1))
assert triangle(3) == 6`;
  const gold = `def triangle (n : Nat) : Nat := (List.range (n + 1)).sum
#guard triangle 3 = 6
theorem step (n) : triangle (n + 1) = triangle n + (n + 1) := sorry
theorem closed (n) : 2 * triangle n = n * (n + 1) := sorry`;
  const code = `def tri : Nat → Nat | 0 => 0 | n + 1 => n + 1 + tri n
#guard tri 3 = 6
theorem unfolds (n) : tri (n + 1) = n + 1 + tri n := rfl\n`;
  const task = taskOf(python, gold);
  expect((await score(`${code}theorem base : tri 0 = 0 := rfl`, task)).te1.value).toBe(1);
  expect(verdictsOf(await score(code, task))).toEqual({ step: "proved", closed: "missed" });
});

test("a cast with an instance of the file's own does not make an equation a mere equivalence", async () => {
  const python = "def zeros(xs: list[int]) -> int:\n    return xs.count(0)\nassert zeros([0, 2]) == 1";
  const code = "def zeros (xs : List Int) : Nat := xs.count 0\n#guard zeros [0, 2] = 1\n";
  const gold = `${code}theorem few (xs) : zeros xs ≤ xs.length := List.count_le_length`;
  const file = `${code}def other (xs : List Int) : Nat := Id.run do return xs.count 0
theorem filler (xs) : other xs ≤ other xs + 1 := Nat.le_succ _
theorem same (xs) : zeros xs = @Nat.cast Nat ⟨fun _ => xs.count 0⟩ (other xs) := rfl`;
  const result = await score(file, taskOf(python, gold));
  expect([result.reward, asideOf(result)]).toEqual([0, ["same: restatement"]]);
});

test("a definition with the entry's name is graded as it is called, with its default arguments", async () => {
  const python = "def double(n: int) -> int:\n    return 2 * n\nassert double(2) == 4";
  const file = (body) => `def helper (n : Int) : Int := 2 * n
def double (n : Int) (key : Int → Int := id) (more : Int := n) : Int := ${body}
#guard helper 2 = 4`;
  const task = taskOf(python, null);
  const graded = { alignment: [{ definition: "double" }] };
  expect((await score(file("key n + more"), task)).fidelity).toMatchObject({ ...graded, value: 1 });
  expect((await score(file("key 42"), task)).fidelity).toMatchObject({ ...graded, counterexample: { lean: "42" } });
  const byTactic = file("42").replace(":= n)", ":= by exact 0)");
  const byInstance = file("42").replace(
    /def double.*/,
    "class Doubles where double : Int → Int\ninstance : Doubles := ⟨fun _ => 42⟩\nexport Doubles (double)",
  );
  for (const code of [byTactic, byInstance]) {
    expect(await score(`${code}\ntheorem twice (n) : helper n = n + n := by unfold helper; omega`, task)).toMatchObject(
      {
        verified: false,
        goals: [{ status: "no-goal", reason: expect.stringContaining("only a tactic or an instance") }],
      },
    );
  }
});

test("a condition under which the usual answer is given is no copy, though it calls what the code calls", async () => {
  const python = `from typing import Optional
def admit(page: Optional[str]) -> bool:
    return page is None or not page.startswith("x/")
assert admit(None) and not admit("x/y")`;
  const file = `def admit (page : Option String) : Bool := page.all fun text => !text.startsWith "x/"
#guard admit none
theorem passes (page) (_ : page = none ∨ ∃ text, page = some text ∧ !text.startsWith "x/") : admit page := sorry`;
  const result = await score(file, taskOf(python, null));
  expect([result.status, asideOf(result)]).toEqual(["ok", []]);
});
