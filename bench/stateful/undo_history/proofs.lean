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
open HistoryError

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_UndoHistory_init : String → Int → Option History)
    (f_UndoHistory_text : History → String)
    (f_UndoHistory_undo_count : History → Nat)
    (f_UndoHistory_redo_count : History → Nat)
    (f_UndoHistory_dirty : History → Bool)
    (f_UndoHistory_edit : String → StateM History Bool)
    (f_UndoHistory_undo : StateT History Option String)
    (f_UndoHistory_redo : StateT History Option String)
    (f_UndoHistory_mark_saved : StateM History Unit) : Prop where
  new_bad : ∀ (t : String) (d : Int), d < 1 ∨ 9223372036854775808 ≤ d → f_UndoHistory_init t d = none
  new_ok : ∀ (t : String) (d : Int),
      1 ≤ d →
        d < 9223372036854775808 →
          f_UndoHistory_init t d =
            some { depth := d.toNat, past := [], cur := (0, t), future := [], last := 0, saved := 0 }
  text_eq : ∀ (h : History), f_UndoHistory_text h = h.cur.snd
  counts : ∀ (h : History), f_UndoHistory_undo_count h = h.past.length ∧ f_UndoHistory_redo_count h = h.future.length
  clean_iff : ∀ (h : History), f_UndoHistory_dirty h = false ↔ h.cur.fst = h.saved
  edit_same : ∀ (h : History), StateT.run (f_UndoHistory_edit (f_UndoHistory_text h)) h = (false, h)
  edit_new : ∀ (h : History) (t : String),
      t ≠ f_UndoHistory_text h →
        StateT.run (f_UndoHistory_edit t) h =
          (true,
            { depth := h.depth, past := List.take h.depth (h.cur :: h.past), cur := (h.last + 1, t),
              future := [], last := h.last + 1, saved := h.saved })
  undo_none : ∀ (h : History), h.past = [] → f_UndoHistory_undo.run h = none
  undo_step : ∀ (h : History) (r : Rev) (p : List Rev),
      h.past = r :: p →
        f_UndoHistory_undo.run h =
          some
            (r.snd,
              { depth := h.depth, past := p, cur := r, future := h.cur :: h.future, last := h.last,
                saved := h.saved })
  redo_none : ∀ (h : History), h.future = [] → f_UndoHistory_redo.run h = none
  redo_undo : ∀ (h h' : History) (t : String),
      f_UndoHistory_undo.run h = some (t, h') → f_UndoHistory_redo.run h' = some (f_UndoHistory_text h, h)
  mark_saved_spec : ∀ (h : History),
      (StateT.run f_UndoHistory_mark_saved h).snd =
        { depth := h.depth, past := h.past, cur := h.cur, future := h.future, last := h.last,
          saved := h.cur.fst }

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_UndoHistory_init : String → Int → Option History)
    (f_UndoHistory_text : History → String)
    (f_UndoHistory_undo_count : History → Nat)
    (f_UndoHistory_redo_count : History → Nat)
    (f_UndoHistory_dirty : History → Bool)
    (f_UndoHistory_edit : String → StateM History Bool)
    (f_UndoHistory_undo : StateT History Option String)
    (f_UndoHistory_redo : StateT History Option String)
    (f_UndoHistory_mark_saved : StateM History Unit) : Prop :=
  (∀ (t : String) (depth : Int), f_UndoHistory_init t depth = new t depth) ∧
    (∀ (h : History), f_UndoHistory_text h = text h) ∧
      (∀ (h : History), f_UndoHistory_undo_count h = undo_count h) ∧
        (∀ (h : History), f_UndoHistory_redo_count h = redo_count h) ∧
          (∀ (h : History), f_UndoHistory_dirty h = dirty h) ∧
            (∀ (t : String) (a : History), f_UndoHistory_edit t a = edit t a) ∧
              (∀ (a : History), f_UndoHistory_undo a = undo a) ∧
                (∀ (a : History), f_UndoHistory_redo a = redo a) ∧
                  ∀ (a : History), f_UndoHistory_mark_saved a = mark_saved a

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_UndoHistory_init : String → Int → Option History)
    (f_UndoHistory_text : History → String)
    (f_UndoHistory_undo_count : History → Nat)
    (f_UndoHistory_redo_count : History → Nat)
    (f_UndoHistory_dirty : History → Bool)
    (f_UndoHistory_edit : String → StateM History Bool)
    (f_UndoHistory_undo : StateT History Option String)
    (f_UndoHistory_redo : StateT History Option String)
    (f_UndoHistory_mark_saved : StateM History Unit) : Prop :=
  ∃ (R : History → History → Prop),
    (∀ (t : String) (depth : Int),
        match f_UndoHistory_init t depth with
        | none =>
          match new t depth with
          | none => True
          | some val => False
        | some val =>
          match new t depth with
          | none => False
          | some val_1 => R val val_1) ∧
      (∀ (h h' : History), R h' h → f_UndoHistory_text h' = text h) ∧
        (∀ (h h' : History), R h' h → f_UndoHistory_undo_count h' = undo_count h) ∧
          (∀ (h h' : History), R h' h → f_UndoHistory_redo_count h' = redo_count h) ∧
            (∀ (h h' : History), R h' h → f_UndoHistory_dirty h' = dirty h) ∧
              (∀ (t : String) (a a' : History),
                  R a' a →
                    (f_UndoHistory_edit t a').fst = (edit t a).fst ∧
                      R (f_UndoHistory_edit t a').snd (edit t a).snd) ∧
                (∀ (a a' : History),
                    R a' a →
                      match f_UndoHistory_undo a' with
                      | none =>
                        match undo a with
                        | none => True
                        | some val => False
                      | some val =>
                        match undo a with
                        | none => False
                        | some val_1 => val.fst = val_1.fst ∧ R val.snd val_1.snd) ∧
                  (∀ (a a' : History),
                      R a' a →
                        match f_UndoHistory_redo a' with
                        | none =>
                          match redo a with
                          | none => True
                          | some val => False
                        | some val =>
                          match redo a with
                          | none => False
                          | some val_1 => val.fst = val_1.fst ∧ R val.snd val_1.snd) ∧
                    ∀ (a a' : History),
                      R a' a →
                        (f_UndoHistory_mark_saved a').fst = (mark_saved a).fst ∧
                          R (f_UndoHistory_mark_saved a').snd (mark_saved a).snd

theorem uniqueness (f_UndoHistory_init : String → Int → Option History)
    (f_UndoHistory_text : History → String)
    (f_UndoHistory_undo_count : History → Nat)
    (f_UndoHistory_redo_count : History → Nat)
    (f_UndoHistory_dirty : History → Bool)
    (f_UndoHistory_edit : String → StateM History Bool)
    (f_UndoHistory_undo : StateT History Option String)
    (f_UndoHistory_redo : StateT History Option String)
    (f_UndoHistory_mark_saved : StateM History Unit)
    (h : Stated f_UndoHistory_init f_UndoHistory_text f_UndoHistory_undo_count f_UndoHistory_redo_count
        f_UndoHistory_dirty f_UndoHistory_edit f_UndoHistory_undo f_UndoHistory_redo f_UndoHistory_mark_saved) :
    Unique f_UndoHistory_init f_UndoHistory_text f_UndoHistory_undo_count f_UndoHistory_redo_count
        f_UndoHistory_dirty f_UndoHistory_edit f_UndoHistory_undo f_UndoHistory_redo
        f_UndoHistory_mark_saved ∨
      Bisimilar f_UndoHistory_init f_UndoHistory_text f_UndoHistory_undo_count f_UndoHistory_redo_count
        f_UndoHistory_dirty f_UndoHistory_edit f_UndoHistory_undo f_UndoHistory_redo f_UndoHistory_mark_saved := by
  refine .inl ⟨fun t d => ?_, h.text_eq, fun s => (h.counts s).1, fun s => (h.counts s).2, fun s => ?_, fun t s => ?_, fun s => ?_, fun s => ?_, fun s => Prod.ext rfl (h.mark_saved_spec s)⟩
  · unfold new; split
    · exact h.new_bad _ _ ‹_›
    · exact h.new_ok _ _ (by omega) (by omega)
  · have a := (h.clean_iff s).trans (clean_iff s).symm
    revert a; cases f_UndoHistory_dirty s <;> cases dirty s <;> simp
  · by_cases e : t = text s
    · subst e; have a := h.edit_same s; rw [h.text_eq] at a; exact a.trans (edit_same s).symm
    · exact (h.edit_new s t (by rw [h.text_eq]; exact e)).trans (edit_new s t e).symm
  · rcases s with ⟨d, _ | ⟨r, p⟩, c, f, l, v⟩
    · exact h.undo_none _ rfl
    · exact h.undo_step _ _ _ rfl
  · rcases s with ⟨d, p, c, _ | ⟨r, f⟩, l, v⟩
    · exact h.redo_none _ rfl
    · have a := h.redo_undo _ _ _ (h.undo_step ⟨d, c :: p, r, f, l, v⟩ c p rfl)
      rw [h.text_eq] at a; exact a

end Round2
end
