/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open BufferFullError

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_RingBuffer_init : Int → Bool → Except String (Ring Int))
    (f_RingBuffer_len : Ring Int → Nat) (f_RingBuffer_iter : Ring Int → List Int)
    (f_RingBuffer_full : Ring Int → Bool) (f_RingBuffer_dropped : Ring Int → Nat)
    (f_RingBuffer_push : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_pop : Ring Int → Option (Int × Ring Int))
    (f_RingBuffer_peek : Int → Ring Int → Option Int)
    (f_RingBuffer_drain : Int → Ring Int → Option (List Int × Ring Int))
    (f_RingBuffer_resize : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_clear : Ring Int → Ring Int) : Prop where
  new_bad : ∀ (c : Int) (o : Bool), c < 1 → ∃ (e : String), f_RingBuffer_init c o = Except.error e
  new_ok : ∀ (c : Int) (o : Bool),
      1 ≤ c → f_RingBuffer_init c o = Except.ok { cap := c.toNat, overwrite := o, items := [], lost := 0 }
  iter_eq : ∀ (b : Ring Int), f_RingBuffer_iter b = b.items
  len_eq : ∀ (b : Ring Int), f_RingBuffer_len b = (f_RingBuffer_iter b).length
  full_iff : ∀ (b : Ring Int), f_RingBuffer_full b = true ↔ f_RingBuffer_len b = b.cap
  dropped_eq : ∀ (b : Ring Int), f_RingBuffer_dropped b = b.lost
  push_room : ∀ (x : Int) (b : Ring Int),
      f_RingBuffer_full b = false →
        f_RingBuffer_push x b =
          Except.ok { cap := b.cap, overwrite := b.overwrite, items := b.items ++ [x], lost := b.lost }
  push_overwrite : ∀ (x : Int) (b : Ring Int),
      f_RingBuffer_full b = true →
        b.overwrite = true →
          f_RingBuffer_push x b =
            Except.ok
              { cap := b.cap, overwrite := b.overwrite, items := b.items.tail ++ [x], lost := b.lost + 1 }
  push_refused : ∀ (x : Int) (b : Ring Int),
      f_RingBuffer_full b = true →
        b.overwrite = false → ∃ (e : String), f_RingBuffer_push x b = Except.error e
  pop_empty : ∀ (b : Ring Int), b.items = [] → f_RingBuffer_pop b = none
  pop_oldest : ∀ (b : Ring Int) (x : Int) (r : List Int),
      b.items = x :: r →
        f_RingBuffer_pop b = some (x, { cap := b.cap, overwrite := b.overwrite, items := r, lost := b.lost })
  peek_front : ∀ (b : Ring Int) (i : Int), 0 ≤ i → f_RingBuffer_peek i b = b.items[i.toNat]?
  peek_back : ∀ (b : Ring Int) (i : Int),
      i < 0 →
        0 ≤ i + (↑b.items.length : Int) →
          f_RingBuffer_peek i b = f_RingBuffer_peek (i + (↑b.items.length : Int)) b
  peek_before : ∀ (b : Ring Int) (i : Int), i + (↑b.items.length : Int) < 0 → f_RingBuffer_peek i b = none
  drain_bad : ∀ (b : Ring Int) (n : Int), n < 0 → f_RingBuffer_drain n b = none
  drain_ok : ∀ (b : Ring Int) (n : Int),
      0 ≤ n →
        ∃ (out : List Int),
          ∃ (rest : List Int),
            f_RingBuffer_drain n b =
                some (out, { cap := b.cap, overwrite := b.overwrite, items := rest, lost := b.lost }) ∧
              out ++ rest = b.items ∧ out.length = min n.toNat b.items.length
  resize_bad : ∀ (b : Ring Int) (c : Int),
      c < 1 ∨ c < (↑b.items.length : Int) ∧ b.overwrite = false →
        ∃ (e : String), f_RingBuffer_resize c b = Except.error e
  resize_ok : ∀ (b : Ring Int) (c : Int),
      1 ≤ c →
        (↑b.items.length : Int) ≤ c ∨ b.overwrite = true →
          ∃ (b' : Ring Int),
            f_RingBuffer_resize c b = Except.ok b' ∧
              b'.cap = c.toNat ∧
                b'.overwrite = b.overwrite ∧
                  b'.items = List.drop (b.items.length - c.toNat) b.items ∧
                    b'.lost = b.lost + (b.items.length - c.toNat)
  clear_spec : ∀ (b : Ring Int),
      f_RingBuffer_iter (f_RingBuffer_clear b) = [] ∧
        f_RingBuffer_dropped (f_RingBuffer_clear b) = 0 ∧
          (f_RingBuffer_clear b).cap = b.cap ∧ (f_RingBuffer_clear b).overwrite = b.overwrite

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_RingBuffer_init : Int → Bool → Except String (Ring Int))
    (f_RingBuffer_len : Ring Int → Nat) (f_RingBuffer_iter : Ring Int → List Int)
    (f_RingBuffer_full : Ring Int → Bool) (f_RingBuffer_dropped : Ring Int → Nat)
    (f_RingBuffer_push : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_pop : Ring Int → Option (Int × Ring Int))
    (f_RingBuffer_peek : Int → Ring Int → Option Int)
    (f_RingBuffer_drain : Int → Ring Int → Option (List Int × Ring Int))
    (f_RingBuffer_resize : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_clear : Ring Int → Ring Int) : Prop :=
  (∀ (capacity : Int) (overwrite : Bool),
      f_RingBuffer_init capacity overwrite = new capacity overwrite ∨
        match (motive := Except String (Ring Int) → Prop) f_RingBuffer_init capacity overwrite with
        | Except.error a =>
          match (motive := Except String (Ring Int) → Prop) new capacity overwrite with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match (motive := Except String (Ring Int) → Prop) new capacity overwrite with
          | Except.error a => False
          | Except.ok a_1 => a = a_1) ∧
    (∀ (b : Ring Int), f_RingBuffer_len b = len b) ∧
      (∀ (b : Ring Int), f_RingBuffer_iter b = iter b) ∧
        (∀ (b : Ring Int), f_RingBuffer_full b = full b) ∧
          (∀ (b : Ring Int), f_RingBuffer_dropped b = dropped b) ∧
            (∀ (x : Int) (b : Ring Int),
                f_RingBuffer_push x b = push x b ∨
                  match (motive := Except String (Ring Int) → Prop) f_RingBuffer_push x b with
                  | Except.error a =>
                    match (motive := Except String (Ring Int) → Prop) push x b with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match (motive := Except String (Ring Int) → Prop) push x b with
                    | Except.error a => False
                    | Except.ok a_1 => a = a_1) ∧
              (∀ (b : Ring Int), f_RingBuffer_pop b = pop b) ∧
                (∀ (i : Int) (b : Ring Int), f_RingBuffer_peek i b = peek i b) ∧
                  (∀ (limit : Int) (b : Ring Int), f_RingBuffer_drain limit b = drain limit b) ∧
                    (∀ (c : Int) (b : Ring Int),
                        f_RingBuffer_resize c b = resize c b ∨
                          match (motive := Except String (Ring Int) → Prop) f_RingBuffer_resize c b with
                          | Except.error a =>
                            match (motive := Except String (Ring Int) → Prop) resize c b with
                            | Except.error a => True
                            | Except.ok a => False
                          | Except.ok a =>
                            match (motive := Except String (Ring Int) → Prop) resize c b with
                            | Except.error a => False
                            | Except.ok a_1 => a = a_1) ∧
                      ∀ (b : Ring Int), f_RingBuffer_clear b = clear b

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_RingBuffer_init : Int → Bool → Except String (Ring Int))
    (f_RingBuffer_len : Ring Int → Nat) (f_RingBuffer_iter : Ring Int → List Int)
    (f_RingBuffer_full : Ring Int → Bool) (f_RingBuffer_dropped : Ring Int → Nat)
    (f_RingBuffer_push : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_pop : Ring Int → Option (Int × Ring Int))
    (f_RingBuffer_peek : Int → Ring Int → Option Int)
    (f_RingBuffer_drain : Int → Ring Int → Option (List Int × Ring Int))
    (f_RingBuffer_resize : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_clear : Ring Int → Ring Int) : Prop :=
  ∃ (R : Ring Int → Ring Int → Prop),
    (∀ (capacity : Int) (overwrite : Bool),
        match (motive := Except String (Ring Int) → Prop) f_RingBuffer_init capacity overwrite with
        | Except.error a =>
          match (motive := Except String (Ring Int) → Prop) new capacity overwrite with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match (motive := Except String (Ring Int) → Prop) new capacity overwrite with
          | Except.error a => False
          | Except.ok a_1 => R a a_1) ∧
      (∀ (b b' : Ring Int), R b' b → f_RingBuffer_len b' = len b) ∧
        (∀ (b b' : Ring Int), R b' b → f_RingBuffer_iter b' = iter b) ∧
          (∀ (b b' : Ring Int), R b' b → f_RingBuffer_full b' = full b) ∧
            (∀ (b b' : Ring Int), R b' b → f_RingBuffer_dropped b' = dropped b) ∧
              (∀ (x : Int) (b b' : Ring Int),
                  R b' b →
                    match (motive := Except String (Ring Int) → Prop) f_RingBuffer_push x b' with
                    | Except.error a =>
                      match (motive := Except String (Ring Int) → Prop) push x b with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match (motive := Except String (Ring Int) → Prop) push x b with
                      | Except.error a => False
                      | Except.ok a_1 => R a a_1) ∧
                (∀ (b b' : Ring Int),
                    R b' b →
                      match (motive := Option (Int × Ring Int) → Prop) f_RingBuffer_pop b' with
                      | none =>
                        match (motive := Option (Int × Ring Int) → Prop) pop b with
                        | none => True
                        | some val => False
                      | some val =>
                        match (motive := Option (Int × Ring Int) → Prop) pop b with
                        | none => False
                        | some val_1 => val.fst = val_1.fst ∧ R val.snd val_1.snd) ∧
                  (∀ (i : Int) (b b' : Ring Int), R b' b → f_RingBuffer_peek i b' = peek i b) ∧
                    (∀ (limit : Int) (b b' : Ring Int),
                        R b' b →
                          match (motive := Option (List Int × Ring Int) → Prop)
                            f_RingBuffer_drain limit b' with
                          | none =>
                            match (motive := Option (List Int × Ring Int) → Prop) drain limit b with
                            | none => True
                            | some val => False
                          | some val =>
                            match (motive := Option (List Int × Ring Int) → Prop) drain limit b with
                            | none => False
                            | some val_1 => val.fst = val_1.fst ∧ R val.snd val_1.snd) ∧
                      (∀ (c : Int) (b b' : Ring Int),
                          R b' b →
                            match (motive := Except String (Ring Int) → Prop) f_RingBuffer_resize c b' with
                            | Except.error a =>
                              match (motive := Except String (Ring Int) → Prop) resize c b with
                              | Except.error a => True
                              | Except.ok a => False
                            | Except.ok a =>
                              match (motive := Except String (Ring Int) → Prop) resize c b with
                              | Except.error a => False
                              | Except.ok a_1 => R a a_1) ∧
                        ∀ (b b' : Ring Int), R b' b → R (f_RingBuffer_clear b') (clear b)

theorem uniqueness (f_RingBuffer_init : Int → Bool → Except String (Ring Int))
    (f_RingBuffer_len : Ring Int → Nat) (f_RingBuffer_iter : Ring Int → List Int)
    (f_RingBuffer_full : Ring Int → Bool) (f_RingBuffer_dropped : Ring Int → Nat)
    (f_RingBuffer_push : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_pop : Ring Int → Option (Int × Ring Int))
    (f_RingBuffer_peek : Int → Ring Int → Option Int)
    (f_RingBuffer_drain : Int → Ring Int → Option (List Int × Ring Int))
    (f_RingBuffer_resize : Int → Ring Int → Except String (Ring Int))
    (f_RingBuffer_clear : Ring Int → Ring Int)
    (h : Stated f_RingBuffer_init f_RingBuffer_len f_RingBuffer_iter f_RingBuffer_full f_RingBuffer_dropped
        f_RingBuffer_push f_RingBuffer_pop f_RingBuffer_peek f_RingBuffer_drain f_RingBuffer_resize
        f_RingBuffer_clear) :
    Unique f_RingBuffer_init f_RingBuffer_len f_RingBuffer_iter f_RingBuffer_full f_RingBuffer_dropped
        f_RingBuffer_push f_RingBuffer_pop f_RingBuffer_peek f_RingBuffer_drain f_RingBuffer_resize
        f_RingBuffer_clear ∨
      Bisimilar f_RingBuffer_init f_RingBuffer_len f_RingBuffer_iter f_RingBuffer_full f_RingBuffer_dropped
        f_RingBuffer_push f_RingBuffer_pop f_RingBuffer_peek f_RingBuffer_drain f_RingBuffer_resize
        f_RingBuffer_clear := by
  have hl : ∀ b, f_RingBuffer_len b = len b := fun b => by rw [h.len_eq, h.iter_eq]; rfl
  have hf : ∀ b, f_RingBuffer_full b = full b := fun b => Bool.eq_iff_iff.2 (by rw [h.full_iff, full_iff, hl])
  refine .inl ⟨fun c o => ?_, hl, h.iter_eq, hf, h.dropped_eq, fun x b => ?_, fun b => ?_, fun i b => ?_, fun n b => ?_, fun c b => ?_, fun b => ?_⟩
  · by_cases k : c < 1
    · obtain ⟨_, e⟩ := h.new_bad c o k; obtain ⟨_, e'⟩ := new_bad (α := Int) c o k
      rw [e, e']; exact .inr trivial
    · left; rw [h.new_ok c o (by omega), new_ok c o (by omega)]
  · rcases Bool.eq_false_or_eq_true (full b) with f | f
    · rcases Bool.eq_false_or_eq_true b.overwrite with o | o
      · left; rw [h.push_overwrite x b ((hf b).trans f) o, push_overwrite x b f o]
      · obtain ⟨_, e⟩ := h.push_refused x b ((hf b).trans f) o; obtain ⟨_, e'⟩ := push_refused x b f o
        rw [e, e']; exact .inr trivial
    · left; rw [h.push_room x b ((hf b).trans f), push_room x b f]
  · rcases b with ⟨c, o, _ | ⟨x, r⟩, l⟩
    · exact h.pop_empty _ rfl
    · exact h.pop_oldest _ _ _ rfl
  · by_cases p : 0 ≤ i
    · rw [h.peek_front b i p, peek_front b i p]
    by_cases k : 0 ≤ i + b.items.length
    · rw [h.peek_back b i (by omega) k, peek_back b i (by omega) k, h.peek_front b _ k, peek_front b _ k]
    · rw [h.peek_before b i (by omega), peek_before b i (by omega)]
  · by_cases k : n < 0
    · rw [h.drain_bad b n k, drain_bad b n k]
    obtain ⟨_, _, e, a, l⟩ := h.drain_ok b n (by omega)
    obtain ⟨_, _, e', a', l'⟩ := drain_ok b n (by omega)
    obtain ⟨p, q⟩ := List.append_inj (a.trans a'.symm) (l.trans l'.symm)
    rw [e, e', p, q]
  · by_cases k : c < 1 ∨ (c < b.items.length ∧ b.overwrite = false)
    · obtain ⟨_, e⟩ := h.resize_bad b c k; obtain ⟨_, e'⟩ := resize_bad b c k
      rw [e, e']; exact .inr trivial
    have k1 : 1 ≤ c := by omega
    have k2 : b.items.length ≤ c ∨ b.overwrite = true := by clear h hl hf; grind
    obtain ⟨⟨_, _, _, _⟩, e, rfl, rfl, rfl, rfl⟩ := h.resize_ok b c k1 k2
    obtain ⟨⟨_, _, _, _⟩, e', rfl, rfl, rfl, rfl⟩ := resize_ok b c k1 k2
    exact .inl (e.trans e'.symm)
  · have a := h.clear_spec b; rw [h.iter_eq, h.dropped_eq] at a
    generalize f_RingBuffer_clear b = x at a
    cases x; obtain ⟨rfl, rfl, rfl, rfl⟩ := a; rfl

end Round2
end
