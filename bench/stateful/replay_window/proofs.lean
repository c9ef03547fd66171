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
open Verdict Verdict.Window

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_ReplayWindow_init : Int → Option Window)
    (f_ReplayWindow_highest : Window → Nat)
    (f_ReplayWindow_rejected : Window → Nat)
    (f_ReplayWindow_needs_resync : Window → Bool)
    (f_ReplayWindow_check : Window → Int → Option Verdict)
    (f_ReplayWindow_accept : Window → Int → Option (Window × Bool))
    (f_ReplayWindow_missing : Window → List Nat)
    (f_ReplayWindow_reset : Window → Window) : Prop where
  new_none : ∀ (s : Int), f_ReplayWindow_init s = none ↔ s < 1 ∨ 4096 < s
  new_some : ∀ (s : Int) (w : Window),
      f_ReplayWindow_init s = some w →
        (↑w.size : Int) = s ∧ w.top = 0 ∧ (∀ (k : Nat), w.seen k = false) ∧ w.stale = 0 ∧ w.refused = 0
  observers : ∀ (w : Window),
      f_ReplayWindow_highest w = w.top ∧
        f_ReplayWindow_rejected w = w.refused ∧ (f_ReplayWindow_needs_resync w = true ↔ 3 ≤ w.stale)
  out_of_range : ∀ (w : Window) (n : Int), ¬InRange n → f_ReplayWindow_check w n = none ∧ f_ReplayWindow_accept w n = none
  check_old : ∀ (w : Window) (n : Int),
      InRange n → n.toNat + w.size ≤ w.top → f_ReplayWindow_check w n = some Verdict.tooOld
  check_recent : ∀ (w : Window) (n : Int),
      InRange n →
        w.top < n.toNat + w.size →
          f_ReplayWindow_check w n = some (if w.seen n.toNat = true then Verdict.duplicate else Verdict.fresh)
  accept_fresh : ∀ (w : Window) (n : Int),
      f_ReplayWindow_check w n = some Verdict.fresh →
        ∃ (w' : Window),
          f_ReplayWindow_accept w n = some (w', true) ∧
            w'.size = w.size ∧
              w'.top = max w.top n.toNat ∧
                (∀ (k : Nat), w'.seen k = (k == n.toNat || w.seen k)) ∧ w'.stale = 0 ∧ w'.refused = w.refused
  accept_duplicate : ∀ (w : Window) (n : Int),
      f_ReplayWindow_check w n = some Verdict.duplicate →
        f_ReplayWindow_accept w n =
          some ({ size := w.size, top := w.top, seen := w.seen, stale := 0, refused := w.refused + 1 }, false)
  accept_old : ∀ (w : Window) (n : Int),
      f_ReplayWindow_check w n = some Verdict.tooOld →
        f_ReplayWindow_accept w n =
          some
            ({ size := w.size, top := w.top, seen := w.seen, stale := w.stale + 1, refused := w.refused + 1 },
              false)
  mem_missing : ∀ (w : Window) (k : Nat),
      k ∈ f_ReplayWindow_missing w ↔ 1 ≤ k ∧ w.top < k + w.size ∧ k < w.top ∧ w.seen k = false
  missing_sorted : ∀ (w : Window), List.Pairwise (fun (x1 x2 : Nat) => x1 < x2) (f_ReplayWindow_missing w)
  reset_spec : ∀ (w : Window),
      (f_ReplayWindow_reset w).size = w.size ∧
        (f_ReplayWindow_reset w).top = 0 ∧
          (∀ (k : Nat), (f_ReplayWindow_reset w).seen k = false) ∧
            (f_ReplayWindow_reset w).stale = 0 ∧ (f_ReplayWindow_reset w).refused = w.refused

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_ReplayWindow_init : Int → Option Window)
    (f_ReplayWindow_highest : Window → Nat)
    (f_ReplayWindow_rejected : Window → Nat)
    (f_ReplayWindow_needs_resync : Window → Bool)
    (f_ReplayWindow_check : Window → Int → Option Verdict)
    (f_ReplayWindow_accept : Window → Int → Option (Window × Bool))
    (f_ReplayWindow_missing : Window → List Nat)
    (f_ReplayWindow_reset : Window → Window) : Prop :=
  (∀ (size : Int), f_ReplayWindow_init size = new size) ∧
    (∀ (w : Window), f_ReplayWindow_highest w = w.highest) ∧
      (∀ (w : Window), f_ReplayWindow_rejected w = w.rejected) ∧
        (∀ (w : Window), f_ReplayWindow_needs_resync w = w.needs_resync) ∧
          (∀ (w : Window) (n : Int), f_ReplayWindow_check w n = w.check n) ∧
            (∀ (w : Window) (n : Int), f_ReplayWindow_accept w n = w.accept n) ∧
              (∀ (w : Window), f_ReplayWindow_missing w = w.missing) ∧
                ∀ (w : Window), f_ReplayWindow_reset w = w.reset

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_ReplayWindow_init : Int → Option Window)
    (f_ReplayWindow_highest : Window → Nat)
    (f_ReplayWindow_rejected : Window → Nat)
    (f_ReplayWindow_needs_resync : Window → Bool)
    (f_ReplayWindow_check : Window → Int → Option Verdict)
    (f_ReplayWindow_accept : Window → Int → Option (Window × Bool))
    (f_ReplayWindow_missing : Window → List Nat)
    (f_ReplayWindow_reset : Window → Window) : Prop :=
  ∃ (R : Window → Window → Prop),
    (∀ (size : Int),
        match f_ReplayWindow_init size with
        | none =>
          match new size with
          | none => True
          | some val => False
        | some val =>
          match new size with
          | none => False
          | some val_1 => R val val_1) ∧
      (∀ (w w' : Window), R w' w → f_ReplayWindow_highest w' = w.highest) ∧
        (∀ (w w' : Window), R w' w → f_ReplayWindow_rejected w' = w.rejected) ∧
          (∀ (w w' : Window), R w' w → f_ReplayWindow_needs_resync w' = w.needs_resync) ∧
            (∀ (w : Window) (n : Int) (w' : Window), R w' w → f_ReplayWindow_check w' n = w.check n) ∧
              (∀ (w : Window) (n : Int) (w' : Window),
                  R w' w →
                    match f_ReplayWindow_accept w' n with
                    | none =>
                      match w.accept n with
                      | none => True
                      | some val => False
                    | some val =>
                      match w.accept n with
                      | none => False
                      | some val_1 => R val.fst val_1.fst ∧ val.snd = val_1.snd) ∧
                (∀ (w w' : Window), R w' w → f_ReplayWindow_missing w' = w.missing) ∧
                  ∀ (w w' : Window), R w' w → R (f_ReplayWindow_reset w') w.reset

theorem uniqueness (f_ReplayWindow_init : Int → Option Window)
    (f_ReplayWindow_highest : Window → Nat)
    (f_ReplayWindow_rejected : Window → Nat)
    (f_ReplayWindow_needs_resync : Window → Bool)
    (f_ReplayWindow_check : Window → Int → Option Verdict)
    (f_ReplayWindow_accept : Window → Int → Option (Window × Bool))
    (f_ReplayWindow_missing : Window → List Nat)
    (f_ReplayWindow_reset : Window → Window)
    (h : Stated f_ReplayWindow_init f_ReplayWindow_highest f_ReplayWindow_rejected f_ReplayWindow_needs_resync
        f_ReplayWindow_check f_ReplayWindow_accept f_ReplayWindow_missing f_ReplayWindow_reset) :
    Unique f_ReplayWindow_init f_ReplayWindow_highest f_ReplayWindow_rejected f_ReplayWindow_needs_resync
        f_ReplayWindow_check f_ReplayWindow_accept f_ReplayWindow_missing f_ReplayWindow_reset ∨
      Bisimilar f_ReplayWindow_init f_ReplayWindow_highest f_ReplayWindow_rejected f_ReplayWindow_needs_resync
        f_ReplayWindow_check f_ReplayWindow_accept f_ReplayWindow_missing f_ReplayWindow_reset := by
  have ext : ∀ a b : Window, a.size = b.size → a.top = b.top → (∀ k, a.seen k = b.seen k) → a.stale = b.stale → a.refused = b.refused → a = b := by
    intro a b h1 h2 h3 h4 h5; have := funext h3; cases a; cases b; simp only [Window.mk.injEq]; exact ⟨h1, h2, this, h4, h5⟩
  have hc : ∀ w n, f_ReplayWindow_check w n = w.check n := fun w n => by
    by_cases r : InRange n
    · by_cases o : n.toNat + w.size ≤ w.top
      · rw [h.check_old w n r o, check_old w n r o]
      · rw [h.check_recent w n r (by omega), check_recent w n r (by omega)]
    · rw [(h.out_of_range w n r).1, (out_of_range w n r).1]
  refine .inl ⟨fun s => ?_, fun w => (h.observers w).1, fun w => (h.observers w).2.1, fun w => ?_, hc, fun w n => ?_, fun w => ?_, fun w => ?_⟩
  · cases e : f_ReplayWindow_init s with
    | none => exact ((new_none s).2 ((h.new_none s).1 e)).symm
    | some w =>
      have a := h.new_none s; simp [e] at a
      obtain ⟨h1, h2, h3, h4, h5⟩ := h.new_some s w e
      unfold new; rw [if_pos (by omega)]
      exact congrArg some (ext _ _ (by simp only; omega) h2 h3 h4 h5)
  · exact Bool.eq_iff_iff.2 ((h.observers w).2.2.trans (observers w).2.2.symm)
  · cases e : w.check n with
    | none =>
      have r : ¬ InRange n := by grind [Window.check]
      rw [(h.out_of_range w n r).2, (out_of_range w n r).2]
    | some v =>
      have e' := (hc w n).trans e
      cases v
      · obtain ⟨w', e1, h1, h2, h3, h4, h5⟩ := h.accept_fresh w n e'
        rw [e1, Window.accept, e]
        exact congrArg (fun x => some (x, true)) (ext _ _ h1 h2 h3 h4 h5)
      · rw [h.accept_duplicate w n e', accept_duplicate w n e]
      · rw [h.accept_old w n e', accept_old w n e]
  · have a := h.missing_sorted w; have b := missing_sorted w
    refine List.Perm.eq_of_pairwise (le := (· < ·)) (by intros; omega) a b ?_
    refine (List.perm_ext_iff_of_nodup (a.imp Nat.ne_of_lt) (b.imp Nat.ne_of_lt)).2 fun k => ?_
    rw [h.mem_missing, mem_missing]
  · obtain ⟨h1, h2, h3, h4, h5⟩ := h.reset_spec w
    exact ext _ _ h1 h2 h3 h4 h5

end Round2
end
