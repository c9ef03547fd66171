import Std

namespace FinalRights

def finalRights (issued : List Int) (links : List (List Int)) : List Int :=
  links.foldl (fun _ link => issued.filter (· ∈ link)) issued

example : finalRights [1, 2, 3] [[1, 2], [2]] = [2] := by decide
example : finalRights [4, 4, 5] [[4, 5], [4, 7], [4]] = [4, 4] := by decide

def Pre (_issued : List Int) (_links : List (List Int)) : Prop := True

/-- Delegation does not only narrow: a later link restores a right that an earlier one left out. -/
theorem narrowing_fails : ∃ issued links, Pre issued links ∧
    ¬ ∀ x ∈ finalRights issued links, ∀ link ∈ links, x ∈ link :=
  ⟨[1], [[], [1]], trivial, by decide⟩

theorem no_links (issued : List Int) : finalRights issued [] = issued := rfl

/-- Only the last link counts. -/
theorem last_link_decides (issued : List Int) (earlier : List (List Int)) (last : List Int) :
    finalRights issued (earlier ++ [last]) = issued.filter (· ∈ last) := by
  simp [finalRights]

theorem finalRights_sublist (issued : List Int) (links : List (List Int)) :
    (finalRights issued links).Sublist issued := by
  rcases List.eq_nil_or_concat links with rfl | ⟨l, a, rfl⟩
  · exact .refl _
  · rw [List.concat_eq_append, last_link_decides]; exact List.filter_sublist

/-- A right that every link lists is kept, with all its repeats. -/
theorem common_rights_kept (issued : List Int) (links : List (List Int)) (x : Int)
    (h : ∀ link ∈ links, x ∈ link) : (finalRights issued links).count x = issued.count x := by
  rcases List.eq_nil_or_concat links with rfl | ⟨l, a, rfl⟩
  · rfl
  · rw [List.concat_eq_append, last_link_decides]
    exact List.count_filter (by simpa using h a (by simp))

def Post (issued : List Int) (links : List (List Int)) (r : List Int) : Prop :=
  r.Sublist issued ∧ (links = [] → r = issued) ∧
  ∀ earlier last, links = earlier ++ [last] → r = issued.filter (· ∈ last)

theorem finalRights_correct (issued : List Int) (links : List (List Int)) (_ : Pre issued links) :
    Post issued links (finalRights issued links) :=
  ⟨finalRights_sublist _ _, fun h => by rw [h, no_links], fun _ _ h => by rw [h, last_link_decides]⟩

theorem finalRights_unique (issued : List Int) (links : List (List Int)) (r : List Int)
    (_ : Pre issued links) (h : Post issued links r) : r = finalRights issued links := by
  rcases List.eq_nil_or_concat links with rfl | ⟨l, a, rfl⟩
  · exact h.2.1 rfl
  · rw [h.2.2 l a (by simp), List.concat_eq_append, last_link_decides]

end FinalRights
