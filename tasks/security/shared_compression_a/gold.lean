-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SharedCompression

/-! ## Implementation -/

inductive Kind | indexed | stored | unstored | secret
  deriving DecidableEq, Inhabited

structure Header where
  name : List Char
  value : List Char
  sensitive : Bool
  deriving Inhabited

structure Field where
  kind : Kind
  entry : Option Nat
  name : List Char
  value : List Char
  deriving DecidableEq, Inhabited

abbrev Entry := List Char × List Char

def Header.pair (h : Header) : Entry := (h.name, h.value)

def Header.isSecret (h : Header) : Bool := h.sensitive || h.name = ['c', 'o', 'o', 'k', 'i', 'e']

def kindOf (table : List Entry) (h : Header) : Kind :=
  if h.isSecret then .secret
  else if h.pair ∈ table then .indexed
  else if 8 < h.value.length then .unstored
  else .stored

def represent (table : List Entry) (h : Header) : Field :=
  let kind := kindOf table h
  let entry := table.findIdx? fun e => e.1 = h.name ∧ (kind = .indexed → e.2 = h.value)
  ⟨kind, entry, if entry = none then h.name else [], if kind = .indexed then [] else h.value⟩

def remember (table : List Entry) (kind : Kind) (e : Entry) : List Entry :=
  if kind = .stored then (e :: table).take 4 else table

def encodeFrom (table : List Entry) : List Header → List Field
  | [] => []
  | h :: rest => represent table h :: encodeFrom (remember table (kindOf table h) h.pair) rest

def encode (headers : List Header) : List Field := encodeFrom [] headers

/-! ## Tests -/

#guard encode [⟨['h'], ['a'], false⟩, ⟨['h'], ['b'], false⟩, ⟨['h'], ['a'], false⟩] =
  [⟨.stored, none, ['h'], ['a']⟩, ⟨.stored, some 0, [], ['b']⟩, ⟨.indexed, some 1, [], []⟩]
#guard encode [⟨"cookie".toList, ['k'], false⟩] = [⟨.secret, none, "cookie".toList, ['k']⟩]

/-! ## Precondition -/

def Pre (headers : List Header) : Prop :=
  headers.length ≤ 24

/-! ## Properties -/

def resolve (table : List Entry) (f : Field) : Option Entry :=
  match f.entry with
  | none => some (f.name, f.value)
  | some i => table[i]?.map fun e => (e.1, if f.kind = .indexed then e.2 else f.value)

/-- The receiver, which sees only the fields. -/
def decode (table : List Entry) : List Field → Option (List Entry)
  | [] => some []
  | f :: rest => (resolve table f).bind fun e => (decode (remember table f.kind e) rest).map (e :: ·)

/-- The last four headers before position `i` that went as stored, the newest first. -/
def recent (headers : List Header) (fields : List Field) (i : Nat) : List Entry :=
  ((((headers.take i).zip (fields.take i)).reverse.filter (·.2.kind = .stored)).map (·.1.pair)).take 4

def Header.redact (h : Header) : Header := if h.isSecret then { h with value := [] } else h

def Field.redact (f : Field) : Field := if f.kind = .secret then { f with value := [] } else f

private theorem length_encodeFrom (table headers) : (encodeFrom table headers).length = headers.length := by
  fun_induction encodeFrom table headers <;> simp [*]

private theorem field_at {headers : List Header} {i : Nat} (inside : i < headers.length) :
    (encodeFrom [] headers)[i]! = represent (recent headers (encodeFrom [] headers) i) headers[i]! := by
  have replay (sent : List (Header × Field)) : sent.foldr (fun p table => remember table p.2.kind p.1.pair) [] =
      ((sent.filter (·.2.kind = .stored)).map (·.1.pair)).take 4 := by
    induction sent with
    | nil => rfl
    | cons p sent ih =>
      rw [List.foldr_cons, ih]
      by_cases stored : p.2.kind = .stored <;> simp [remember, stored, List.take_take]
  rw [recent, ← replay, List.foldr_reverse]
  generalize ([] : List Entry) = table
  induction headers generalizing table i with
  | nil => nomatch inside
  | cons h rest ih =>
    cases i with
    | zero => simp [encodeFrom]
    | succ i =>
      rw [encodeFrom, List.getElem!_cons_succ, List.getElem!_cons_succ]
      exact ih (Nat.lt_of_succ_lt_succ inside) _

private theorem resolve_represent (table h) : resolve table (represent table h) = some h.pair := by
  have listed : kindOf table h = .indexed → h.pair ∈ table := by grind [kindOf]
  simp only [represent, resolve]
  split
  · next missing =>
    have literal : kindOf table h ≠ .indexed := fun k => by
      simpa [Header.pair] using List.findIdx?_eq_none_iff.1 missing _ (listed k)
    rw [if_pos missing, if_neg literal, Header.pair]
  · next i found =>
    have ⟨inside, fits, _⟩ := List.findIdx?_eq_some_iff_getElem.1 found
    have ⟨name, value⟩ := of_decide_eq_true fits
    by_cases k : kindOf table h = .indexed <;> simp [inside, name, value, k, Header.pair]

theorem secrets_go_in_full (headers : List Header) :
    ∀ p ∈ headers.zip (encode headers), p.1.isSecret = true → p.2.value = p.1.value := by
  unfold encode
  generalize ([] : List Entry) = table
  induction headers generalizing table with
  | nil => exact nofun
  | cons h rest ih => exact List.forall_mem_cons.2 ⟨by simp +contextual [represent, kindOf], ih _⟩

/-- Blanking the secrets changes nothing but the values of their own fields. -/
theorem nothing_depends_on_secrets (headers : List Header) :
    encode (headers.map Header.redact) = (encode headers).map Field.redact := by
  unfold encode
  generalize ([] : List Entry) = table
  induction headers generalizing table with
  | nil => rfl
  | cons h rest ih =>
    simp only [List.map_cons, encodeFrom, ih]
    by_cases secret : h.isSecret = true
    · have before : kindOf table h = .secret := if_pos secret
      have after : kindOf table { h with value := [] } = .secret := if_pos secret
      rw [Header.redact, if_pos secret, represent, represent, before, after]
      simp [Field.redact, remember, -List.findIdx?_eq_none_iff]
    · have ordinary : (represent table h).kind ≠ .secret := show kindOf table h ≠ .secret by grind [kindOf]
      rw [Header.redact, if_neg secret, Field.redact, if_neg ordinary]

theorem receiver_recovers_headers (headers : List Header) :
    decode [] (encode headers) = some (headers.map Header.pair) := by
  unfold encode
  generalize ([] : List Entry) = table
  induction headers generalizing table with
  | nil => rfl
  | cons h rest ih =>
    rw [encodeFrom, decode, resolve_represent]
    exact congrArg (Option.map _) (ih _)

theorem one_field_each (headers : List Header) :
    (encode headers).length = headers.length := by
  exact length_encodeFrom ..

theorem kind_fits_header (headers : List Header) :
    ∀ i < headers.length,
      let h := headers[i]!
      let kind := (encode headers)[i]!.kind
      (kind = .indexed ↔ h.pair ∈ recent headers (encode headers) i ∧ h.isSecret = false) ∧
      (kind = .secret ↔ h.isSecret = true) ∧
      (kind = .stored ↔ h.value.length ≤ 8 ∧ h.isSecret = false ∧ kind ≠ .indexed) := by
  intro i inside
  simp only [encode, field_at inside, represent]
  generalize headers[i]! = h, recent headers _ i = table
  grind [kindOf]

theorem newest_entry_is_used (headers : List Header) :
    ∀ i < headers.length,
      let f := (encode headers)[i]!
      f.entry = (recent headers (encode headers) i).findIdx? fun e =>
        e.1 = headers[i]!.name ∧ (f.kind = .indexed → e.2 = headers[i]!.value) := by
  intro i inside
  rw [encode, field_at inside]
  rfl

theorem only_missing_text_is_sent (headers : List Header) :
    ∀ i < headers.length,
      let f := (encode headers)[i]!
      (f.name, f.value) =
        (if f.entry = none then headers[i]!.name else [], if f.kind = .indexed then [] else headers[i]!.value) := by
  intro i inside
  rw [encode, field_at inside]
  rfl

/-! ## Postcondition and correctness -/

structure Post (encode : List Header → List Field) : Prop where
  secrets_go_in_full : ∀ (headers : List Header),
    ∀ p ∈ headers.zip (encode headers), p.1.isSecret = true → p.2.value = p.1.value
  nothing_depends_on_secrets : ∀ (headers : List Header),
    encode (headers.map Header.redact) = (encode headers).map Field.redact
  receiver_recovers_headers : ∀ (headers : List Header),
    decode [] (encode headers) = some (headers.map Header.pair)
  one_field_each : ∀ (headers : List Header), (encode headers).length = headers.length
  kind_fits_header : ∀ (headers : List Header),
    ∀ i < headers.length,
      let h := headers[i]!
      let kind := (encode headers)[i]!.kind
      (kind = .indexed ↔ h.pair ∈ recent headers (encode headers) i ∧ h.isSecret = false) ∧
      (kind = .secret ↔ h.isSecret = true) ∧
      (kind = .stored ↔ h.value.length ≤ 8 ∧ h.isSecret = false ∧ kind ≠ .indexed)
  newest_entry_is_used : ∀ (headers : List Header),
    ∀ i < headers.length,
      let f := (encode headers)[i]!
      f.entry = (recent headers (encode headers) i).findIdx? fun e =>
        e.1 = headers[i]!.name ∧ (f.kind = .indexed → e.2 = headers[i]!.value)
  only_missing_text_is_sent : ∀ (headers : List Header),
    ∀ i < headers.length,
      let f := (encode headers)[i]!
      (f.name, f.value) =
        (if f.entry = none then headers[i]!.name else [], if f.kind = .indexed then [] else headers[i]!.value)

theorem correct : Post encode :=
  ⟨secrets_go_in_full, nothing_depends_on_secrets, receiver_recovers_headers, one_field_each, kind_fits_header,
    newest_entry_is_used, only_missing_text_is_sent⟩

private theorem same_field {f g headers i} (h : Post f) (k : Post g) (inside : i < headers.length)
    (before : (f headers).take i = (g headers).take i) : (f headers)[i]! = (g headers)[i]! := by
  have table : recent headers (f headers) i = recent headers (g headers) i := by rw [recent, before, recent]
  have kind := And.intro (h.kind_fits_header headers i inside) (k.kind_fits_header headers i inside)
  have entry := And.intro (h.newest_entry_is_used headers i inside) (k.newest_entry_is_used headers i inside)
  have text := And.intro (h.only_missing_text_is_sent headers i inside) (k.only_missing_text_is_sent headers i inside)
  rw [table] at kind entry
  generalize (f headers)[i]! = a, (g headers)[i]! = b, headers[i]! = header at kind entry text
  obtain ⟨x, p, _, _⟩ := a
  obtain ⟨y, q, _, _⟩ := b
  dsimp only at kind entry text
  obtain rfl : x = y := by
    clear entry text
    cases x <;> cases y <;> first | rfl | grind
  obtain rfl : p = q := entry.1.trans entry.2.symm
  cases text.1.trans text.2.symm
  rfl

theorem unique (g : List Header → List Field) (h : Post g) :
    ∀ headers, Pre headers → g headers = encode headers := by
  intro headers _
  have left := h.one_field_each headers
  have right := one_field_each headers
  have prefixes (i) (le : i ≤ headers.length) : (g headers).take i = (encode headers).take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have before := ih (by omega)
      have same := same_field h correct le before
      rw [getElem!_pos (g headers) i (by omega), getElem!_pos (encode headers) i (by omega)] at same
      rw [List.take_succ_eq_append_getElem (by omega), List.take_succ_eq_append_getElem (by omega), before, same]
  have whole := prefixes _ (Nat.le_refl _)
  rwa [List.take_of_length_le (by omega), List.take_of_length_le (by omega)] at whole

/-! ## Imperative version -/

def encodeImp (headers : List Header) : List Field := Id.run do
  let mut table : List Entry := []
  let mut fields : List Field := []
  for h in headers do
    fields := fields ++ [represent table h]
    table := remember table (kindOf table h) h.pair
  return fields

#guard encodeImp [⟨['h'], ['a'], false⟩, ⟨['h'], ['c'], true⟩] =
  [⟨.stored, none, ['h'], ['a']⟩, ⟨.secret, some 0, [], ['c']⟩]

theorem imp_eq (headers : List Header) : encodeImp headers = encode headers := by
  have loop (table fields) : (headers.foldl (fun (s : List Entry × List Field) h =>
      (remember s.1 (kindOf s.1 h) h.pair, s.2 ++ [represent s.1 h])) (table, fields)).2 =
        fields ++ encodeFrom table headers := by
    induction headers generalizing table fields <;> simp [encodeFrom, *]
  simp [encodeImp, encode, loop]

end SharedCompression
