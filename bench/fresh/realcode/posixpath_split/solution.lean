import Std

namespace Split

/-- Cut off the longest suffix whose characters all satisfy `p`. -/
def cut (p : Char → Bool) (l : List Char) : List Char × List Char :=
  ((l.reverse.dropWhile p).reverse, (l.reverse.takeWhile p).reverse)

def split (path : List Char) : List Char × List Char :=
  let head := (cut (· != '/') path).1
  let stripped := (cut (· == '/') head).1
  (if stripped = [] then head else stripped, (cut (· != '/') path).2)

#guard split "usr/lib/os".toList == ("usr/lib".toList, "os".toList)
#guard split "///x".toList == ("///".toList, "x".toList)
#guard split "a//b//".toList == ("a//b".toList, [])

def Pre (_path : List Char) : Prop := True

theorem cut_spec (p : Char → Bool) (l : List Char) :
    l = (cut p l).1 ++ (cut p l).2 ∧ (∀ c ∈ (cut p l).2, p c = true) ∧
      ∀ c, (cut p l).1.getLast? = some c → p c = false := by
  refine ⟨?_, ?_, ?_⟩
  · simp only [cut]
    rw [← List.reverse_append, List.takeWhile_append_dropWhile, List.reverse_reverse]
  · intro c hc
    exact List.all_eq_true.1 List.all_takeWhile c (List.mem_reverse.1 hc)
  · intro c hc
    simp only [cut, List.getLast?_reverse] at hc
    have := List.head?_dropWhile_not p l.reverse
    rw [hc] at this
    exact this

theorem cut_append (p : Char → Bool) (a b : List Char) (hb : ∀ c ∈ b, p c = true)
    (ha : ∀ c, a.getLast? = some c → p c = false) : cut p (a ++ b) = (a, b) := by
  have hb' : ∀ c ∈ b.reverse, p c = true := by simpa using hb
  have : a.reverse.dropWhile p = a.reverse ∧ a.reverse.takeWhile p = [] := by
    rw [← List.head?_reverse] at ha
    generalize a.reverse = r at *
    cases r with
    | nil => simp
    | cons c r => simp [ha c rfl]
  simp only [cut, List.reverse_append]
  rw [List.dropWhile_append_of_pos hb', List.takeWhile_append_of_pos hb', this.1, this.2]
  simp

def Slashes (l : List Char) : Prop := ∀ c ∈ l, c = '/'

/-- The name has no slash. Either the folder is nothing but slashes and the name follows at once,
or it ends in another character and one or more slashes stand between the two. -/
def Post (path : List Char) (r : List Char × List Char) : Prop :=
  '/' ∉ r.2 ∧
  ((Slashes r.1 ∧ path = r.1 ++ r.2) ∨
   (r.1 ≠ [] ∧ r.1.getLast? ≠ some '/' ∧ ∃ sep, sep ≠ [] ∧ Slashes sep ∧ path = r.1 ++ sep ++ r.2))

theorem split_correct (path : List Char) (_ : Pre path) : Post path (split path) := by
  obtain ⟨a1, a2, a3⟩ := cut_spec (· != '/') path
  obtain ⟨b1, b2, b3⟩ := cut_spec (· == '/') (cut (· != '/') path).1
  simp only [Post, split]
  generalize (cut (· != '/') path).1 = head at *
  generalize (cut (· != '/') path).2 = name at *
  generalize (cut (· == '/') head).1 = f at *
  generalize (cut (· == '/') head).2 = sep at *
  subst b1
  have hs : Slashes sep := fun c hc => by simpa using b2 c hc
  refine ⟨fun h => by simpa using a2 _ h, ?_⟩
  by_cases e : f = []
  · subst e
    exact .inl ⟨by simpa using hs, by simpa using a1⟩
  · rw [if_neg e]
    refine .inr ⟨e, fun h => by simpa using b3 _ h, sep, ?_, hs, a1⟩
    rintro rfl
    have hl := List.getLast?_eq_some_getLast e
    have x := b3 _ hl
    have y := a3 (f.getLast e) (by simpa using hl)
    simp at x y
    exact x y

theorem split_unique (path : List Char) (r : List Char × List Char) (_ : Pre path)
    (h : Post path r) : r = split path := by
  obtain ⟨f, n⟩ := r
  simp only [Post] at h
  obtain ⟨hn, h⟩ := h
  have hn' : ∀ c ∈ n, (c != '/') = true := fun c hc => by
    simp only [bne_iff_ne]; rintro rfl; exact hn hc
  rcases h with ⟨hs, rfl⟩ | ⟨hf, hl, sep, hne, hs, rfl⟩
  · have a := cut_append (· != '/') f n hn' fun c hc => by simp [hs c (List.mem_of_getLast? hc)]
    have b := cut_append (· == '/') [] f (fun c hc => by simp [hs c hc]) (by simp)
    rw [List.nil_append] at b
    simp [split, a, b]
  · have a := cut_append (· != '/') (f ++ sep) n hn' fun c hc => by
      rw [List.getLast?_append, List.getLast?_eq_some_getLast hne, hs _ (List.getLast_mem hne)] at hc
      simp at hc
      simp [← hc]
    have b := cut_append (· == '/') f sep (fun c hc => by simp [hs c hc]) fun c hc => by
      simp only [beq_eq_false_iff_ne]; rintro rfl; exact hl hc
    simp only [split, a, b, if_neg hf]

end Split
