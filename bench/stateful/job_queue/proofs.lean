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
open QueueFullError

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_JobQueue_init : Int → Except Err JobQueue) (f_JobQueue_len : JobQueue → Nat)
    (f_JobQueue_free_slots : JobQueue → Int)
    (f_JobQueue_submit : JobQueue → String → Int → Except Err JobQueue)
    (f_JobQueue_peek : JobQueue → Option String)
    (f_JobQueue_take : JobQueue → Except Err (String × JobQueue))
    (f_JobQueue_cancel : JobQueue → String → Bool × JobQueue)
    (f_JobQueue_reprioritize : JobQueue → String → Int → Except Err JobQueue) : Prop where
  new_bad : ∀ (c : Int), c < 1 → f_JobQueue_init c = Except.error Err.badCapacity
  new_ok : ∀ (c : Int), 1 ≤ c → f_JobQueue_init c = Except.ok { cap := c, line := [] }
  len_eq : ∀ (q : JobQueue), f_JobQueue_len q = q.line.length
  free_add_len : ∀ (q : JobQueue), f_JobQueue_free_slots q + (↑(f_JobQueue_len q) : Int) = q.cap
  submit_dup : ∀ (q : JobQueue) (i : String) (p : Int),
      Pending q i → f_JobQueue_submit q i p = Except.error Err.duplicate
  submit_full : ∀ (q : JobQueue) (i : String) (p : Int),
      ¬Pending q i → f_JobQueue_free_slots q = 0 → f_JobQueue_submit q i p = Except.error Err.full
  submit_ok : ∀ (q : JobQueue) (i : String) (p : Int),
      ¬Pending q i →
        f_JobQueue_free_slots q ≠ 0 →
          ∃ (q' : JobQueue),
            f_JobQueue_submit q i p = Except.ok q' ∧
              q'.cap = q.cap ∧
                q'.line =
                  List.filter (fun (k : Job) => decide (p ≤ k.prio)) q.line ++
                    { id := i, prio := p } :: List.filter (fun (k : Job) => decide (k.prio < p)) q.line
  peek_take : ∀ (q : JobQueue),
      f_JobQueue_peek q = Option.map (fun (x : String × JobQueue) => x.fst) (f_JobQueue_take q).toOption
  take_empty : ∀ (q : JobQueue), q.line = [] → f_JobQueue_take q = Except.error Err.empty
  take_first : ∀ (q : JobQueue) (j : Job) (r : List Job),
      q.line = j :: r → f_JobQueue_take q = Except.ok (j.id, { cap := q.cap, line := r })
  cancel_reports : ∀ (q : JobQueue) (i : String), (f_JobQueue_cancel q i).fst = true ↔ Pending q i
  cancel_keeps : ∀ (q : JobQueue) (i : String),
      (f_JobQueue_cancel q i).snd.cap = q.cap ∧
        (f_JobQueue_cancel q i).snd.line = List.filter (fun (x : Job) => decide (x.id ≠ i)) q.line
  cancel_gone : ∀ (q : JobQueue) (i : String), ¬Pending (f_JobQueue_cancel q i).snd i
  reprioritize_unknown : ∀ (q : JobQueue) (i : String) (p : Int),
      ¬Pending q i → f_JobQueue_reprioritize q i p = Except.error Err.unknown
  reprioritize_ok : ∀ (q : JobQueue) (i : String) (p : Int),
      Pending q i → f_JobQueue_reprioritize q i p = f_JobQueue_submit (f_JobQueue_cancel q i).snd i p

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_JobQueue_init : Int → Except Err JobQueue) (f_JobQueue_len : JobQueue → Nat)
    (f_JobQueue_free_slots : JobQueue → Int)
    (f_JobQueue_submit : JobQueue → String → Int → Except Err JobQueue)
    (f_JobQueue_peek : JobQueue → Option String)
    (f_JobQueue_take : JobQueue → Except Err (String × JobQueue))
    (f_JobQueue_cancel : JobQueue → String → Bool × JobQueue)
    (f_JobQueue_reprioritize : JobQueue → String → Int → Except Err JobQueue) : Prop :=
  (∀ (capacity : Int),
      f_JobQueue_init capacity = new capacity ∨
        match f_JobQueue_init capacity with
        | Except.error a =>
          match new capacity with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new capacity with
          | Except.error a => False
          | Except.ok a_1 => a = a_1) ∧
    (∀ (q : JobQueue), f_JobQueue_len q = len q) ∧
      (∀ (q : JobQueue), f_JobQueue_free_slots q = freeSlots q) ∧
        (∀ (q : JobQueue) (i : String) (p : Int),
            f_JobQueue_submit q i p = submit q i p ∨
              match f_JobQueue_submit q i p with
              | Except.error a =>
                match submit q i p with
                | Except.error a => True
                | Except.ok a => False
              | Except.ok a =>
                match submit q i p with
                | Except.error a => False
                | Except.ok a_1 => a = a_1) ∧
          (∀ (q : JobQueue), f_JobQueue_peek q = peek q) ∧
            (∀ (q : JobQueue),
                f_JobQueue_take q = take q ∨
                  match f_JobQueue_take q with
                  | Except.error a =>
                    match take q with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match take q with
                    | Except.error a => False
                    | Except.ok a_1 => a = a_1) ∧
              (∀ (q : JobQueue) (i : String), f_JobQueue_cancel q i = cancel q i) ∧
                ∀ (q : JobQueue) (i : String) (p : Int),
                  f_JobQueue_reprioritize q i p = reprioritize q i p ∨
                    match f_JobQueue_reprioritize q i p with
                    | Except.error a =>
                      match reprioritize q i p with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match reprioritize q i p with
                      | Except.error a => False
                      | Except.ok a_1 => a = a_1

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_JobQueue_init : Int → Except Err JobQueue) (f_JobQueue_len : JobQueue → Nat)
    (f_JobQueue_free_slots : JobQueue → Int)
    (f_JobQueue_submit : JobQueue → String → Int → Except Err JobQueue)
    (f_JobQueue_peek : JobQueue → Option String)
    (f_JobQueue_take : JobQueue → Except Err (String × JobQueue))
    (f_JobQueue_cancel : JobQueue → String → Bool × JobQueue)
    (f_JobQueue_reprioritize : JobQueue → String → Int → Except Err JobQueue) : Prop :=
  ∃ (R : JobQueue → JobQueue → Prop),
    (∀ (capacity : Int),
        match f_JobQueue_init capacity with
        | Except.error a =>
          match new capacity with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new capacity with
          | Except.error a => False
          | Except.ok a_1 => R a a_1) ∧
      (∀ (q q' : JobQueue), R q' q → f_JobQueue_len q' = len q) ∧
        (∀ (q q' : JobQueue), R q' q → f_JobQueue_free_slots q' = freeSlots q) ∧
          (∀ (q : JobQueue) (i : String) (p : Int) (q' : JobQueue),
              R q' q →
                match f_JobQueue_submit q' i p with
                | Except.error a =>
                  match submit q i p with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match submit q i p with
                  | Except.error a => False
                  | Except.ok a_1 => R a a_1) ∧
            (∀ (q q' : JobQueue), R q' q → f_JobQueue_peek q' = peek q) ∧
              (∀ (q q' : JobQueue),
                  R q' q →
                    match f_JobQueue_take q' with
                    | Except.error a =>
                      match take q with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match take q with
                      | Except.error a => False
                      | Except.ok a_1 => a.fst = a_1.fst ∧ R a.snd a_1.snd) ∧
                (∀ (q : JobQueue) (i : String) (q' : JobQueue),
                    R q' q →
                      (f_JobQueue_cancel q' i).fst = (cancel q i).fst ∧
                        R (f_JobQueue_cancel q' i).snd (cancel q i).snd) ∧
                  ∀ (q : JobQueue) (i : String) (p : Int) (q' : JobQueue),
                    R q' q →
                      match f_JobQueue_reprioritize q' i p with
                      | Except.error a =>
                        match reprioritize q i p with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a =>
                        match reprioritize q i p with
                        | Except.error a => False
                        | Except.ok a_1 => R a a_1

theorem uniqueness (f_JobQueue_init : Int → Except Err JobQueue) (f_JobQueue_len : JobQueue → Nat)
    (f_JobQueue_free_slots : JobQueue → Int)
    (f_JobQueue_submit : JobQueue → String → Int → Except Err JobQueue)
    (f_JobQueue_peek : JobQueue → Option String)
    (f_JobQueue_take : JobQueue → Except Err (String × JobQueue))
    (f_JobQueue_cancel : JobQueue → String → Bool × JobQueue)
    (f_JobQueue_reprioritize : JobQueue → String → Int → Except Err JobQueue)
    (h : Stated f_JobQueue_init f_JobQueue_len f_JobQueue_free_slots f_JobQueue_submit f_JobQueue_peek
        f_JobQueue_take f_JobQueue_cancel f_JobQueue_reprioritize) :
    Unique f_JobQueue_init f_JobQueue_len f_JobQueue_free_slots f_JobQueue_submit f_JobQueue_peek
        f_JobQueue_take f_JobQueue_cancel f_JobQueue_reprioritize ∨
      Bisimilar f_JobQueue_init f_JobQueue_len f_JobQueue_free_slots f_JobQueue_submit f_JobQueue_peek
        f_JobQueue_take f_JobQueue_cancel f_JobQueue_reprioritize := by
  have hl : ∀ q, f_JobQueue_len q = len q := h.len_eq
  have hf : ∀ q, f_JobQueue_free_slots q = freeSlots q := fun q => by
    have := h.free_add_len q; rw [h.len_eq] at this; unfold freeSlots; omega
  have hs : ∀ q i p, f_JobQueue_submit q i p = submit q i p := fun q i p => by
    unfold submit; split
    · exact h.submit_dup _ _ _ ‹_›
    · split
      · exact h.submit_full _ _ _ ‹_› (by rwa [hf])
      · obtain ⟨⟨c, l⟩, e, rfl, rfl⟩ := h.submit_ok q i p ‹_› (by rwa [hf]); exact e
  have ht : ∀ q, f_JobQueue_take q = take q := fun q => by
    rcases q with ⟨c, _ | ⟨j, r⟩⟩
    · exact h.take_empty _ rfl
    · exact h.take_first _ _ _ rfl
  have hc : ∀ q i, f_JobQueue_cancel q i = cancel q i := fun q i => by
    have a := h.cancel_reports q i; have b := h.cancel_keeps q i
    generalize f_JobQueue_cancel q i = x at a b
    obtain ⟨x, c, l⟩ := x; obtain ⟨rfl, rfl⟩ := b
    cases x <;> simp_all [cancel]
  refine .inl ⟨fun c => .inl ?_, hl, hf, fun q i p => .inl (hs ..), fun q => ?_, fun q => .inl (ht q), hc, fun q i p => .inl ?_⟩
  · unfold new; split
    · exact h.new_bad _ ‹_›
    · exact h.new_ok _ (by omega)
  · rw [h.peek_take, ht, peek_take]
  · unfold reprioritize; split
    · rw [h.reprioritize_ok _ _ _ ‹_›, hs, hc]
    · exact h.reprioritize_unknown _ _ _ ‹_›

end Round2
end
