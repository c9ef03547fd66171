-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SpriteClipping

/-! ## Implementation -/

structure Frame where
  base : Int
  width : Int
  height : Int
  pitch : Int

structure Sprite where
  x : Int
  y : Int
  rows : List (List Int)
  key : Int
  bottomUp : Bool
  mirrored : Bool

structure Span where
  address : Int
  pixels : List Int
  deriving DecidableEq

def Sprite.image (s : Sprite) : List (List Int) :=
  (if s.bottomUp then s.rows.reverse else s.rows).map fun row => if s.mirrored then row.reverse else row

def Frame.address (f : Frame) (x y : Int) : Int := f.base + (x + y * f.pitch)

def visibleColumns (x : Int) (length : Nat) (width : Int) : List Nat :=
  List.range' (-x).toNat (min (length - (-x).toNat) (width - x).toNat)

def writes (frame : Frame) (sprite : Sprite) : List (Int × Int) :=
  sprite.image.zipIdx.flatMap fun (row, r) =>
    if 0 ≤ sprite.y + r ∧ sprite.y + r < frame.height then
      ((visibleColumns sprite.x row.length frame.width).filter (row[·]! ≠ sprite.key)).map fun (c : Nat) =>
        (frame.address (sprite.x + c) (sprite.y + r), row[c]!)
    else []

def push (write : Int × Int) : List Span → List Span
  | [] => [⟨write.1, [write.2]⟩]
  | s :: rest =>
    if write.1 + 1 = s.address then ⟨write.1, write.2 :: s.pixels⟩ :: rest else ⟨write.1, [write.2]⟩ :: s :: rest

def planBlit (frame : Frame) (sprite : Sprite) : List Span := (writes frame sprite).foldr push []

/-! ## Tests -/

#guard planBlit ⟨100, 4, 3, 6⟩ ⟨1, 0, [[1, 2, 3], [4, 0, 5]], 0, false, false⟩ =
  [⟨101, [1, 2, 3]⟩, ⟨107, [4]⟩, ⟨109, [5]⟩]
#guard planBlit ⟨100, 4, 3, 6⟩ ⟨-1, -1, [[4, 0, 5], [1, 2, 3]], 0, true, false⟩ = [⟨101, [5]⟩]
#guard planBlit ⟨0, 2, 2, 2⟩ ⟨0, 0, [[1, 2, 3], [4, 0, 5]], 0, false, false⟩ = [⟨0, [1, 2, 4]⟩]

/-! ## Precondition -/

def Pre (frame : Frame) (_sprite : Sprite) : Prop :=
  0 ≤ frame.width ∧ frame.width ≤ frame.pitch

/-! ## Properties -/

def laidFrom (address : Int) : List Int → List (Int × Int)
  | [] => []
  | pixel :: rest => (address, pixel) :: laidFrom (address + 1) rest

/-- Each address that the spans write, with its colour. -/
def painted (spans : List Span) : List (Int × Int) := spans.flatMap fun s => laidFrom s.address s.pixels

abbrev Frame.Holds (f : Frame) (address : Int) : Prop :=
  f.base ≤ address ∧ address < f.base + f.height * f.pitch ∧ (address - f.base) % f.pitch < f.width

/-- The right edge moves out by as much as the sprite hangs over the left edge. -/
abbrev Drawn (frame : Frame) (sprite : Sprite) (x y colour : Int) : Prop :=
  0 ≤ x ∧ x < frame.width + max 0 (-sprite.x) ∧ 0 ≤ y ∧ y < frame.height ∧ colour ≠ sprite.key

/-- The sprite's pixels that are `Drawn`, in reading order. -/
def shown (frame : Frame) (sprite : Sprite) : List (Int × Int) :=
  sprite.image.zipIdx.flatMap fun (row, r) =>
    ((List.range row.length).filter fun (c : Nat) => Drawn frame sprite (sprite.x + c) (sprite.y + r) row[c]!).map
      fun (c : Nat) => (frame.address (sprite.x + c) (sprite.y + r), row[c]!)

private theorem sorted_ext {xs ys : List Nat} (p : xs.Pairwise (· < ·)) (q : ys.Pairwise (· < ·))
    (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys :=
  List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) p q
    ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 h)

private theorem writes_eq (frame sprite) : writes frame sprite = shown frame sprite := by
  refine congrArg (List.flatMap · _) (funext fun ⟨row, r⟩ => ?_)
  dsimp only
  split
  · refine congrArg _ (sorted_ext (.filter _ List.pairwise_lt_range') (.filter _ List.pairwise_lt_range) fun c => ?_)
    simp only [List.mem_filter, visibleColumns, List.mem_range'_1, List.mem_range, decide_eq_true_eq, Drawn]
    omega
  · rw [List.filter_eq_nil_iff.2 fun c _ h => by have := of_decide_eq_true h; omega]
    rfl

private theorem painted_push (ws : List (Int × Int)) : painted (ws.foldr push []) = ws := by
  have one (w spans) : painted (push w spans) = w :: painted spans := by
    fun_cases push w spans <;> simp [painted, laidFrom, *]
  induction ws with
  | nil => rfl
  | cons w ws ih => rw [List.foldr_cons, one, ih]

private def Tidy : List Span → Prop
  | [] => True
  | s :: rest => s.pixels ≠ [] ∧ (∀ next ∈ rest.head?, s.address + s.pixels.length ≠ next.address) ∧ Tidy rest

private theorem tidy_iff (spans : List Span) : Tidy spans ↔ (∀ s ∈ spans, s.pixels ≠ []) ∧
    ∀ p ∈ spans.zip spans.tail, p.1.address + p.1.pixels.length ≠ p.2.address := by
  induction spans with
  | nil => simp [Tidy]
  | cons s rest ih =>
    rw [Tidy, ih]
    cases rest with
    | nil => simp
    | cons next rest =>
      simp only [List.tail_cons, List.zip_cons_cons, List.forall_mem_cons, List.head?_cons, Option.mem_def,
        Option.some.injEq, forall_eq']
      exact ⟨fun ⟨a, b, c, d⟩ => ⟨⟨a, c⟩, b, d⟩, fun ⟨⟨a, c⟩, b, d⟩ => ⟨a, b, c, d⟩⟩

private theorem tidy_push (ws : List (Int × Int)) : Tidy (ws.foldr push []) := by
  induction ws with
  | nil => trivial
  | cons w ws ih =>
    rw [List.foldr_cons]
    generalize ws.foldr push [] = spans at ih
    fun_cases push w spans
    · simp [Tidy]
    · refine ⟨nofun, fun next mem => ?_, ih.2.2⟩
      have := ih.2.1 next mem
      simp only [List.length_cons]
      omega
    · exact ⟨nofun, by simpa, ih⟩

/-- A row that hangs over both edges runs past the end of the buffer. -/
theorem insecure : ∃ (frame : Frame) (sprite : Sprite),
    Pre frame sprite ∧ ¬ ∀ write ∈ painted (planBlit frame sprite), frame.Holds write.1 :=
  ⟨⟨0, 2, 1, 2⟩, ⟨-1, 0, [[1, 2, 3, 4]], 0, false, false⟩, ⟨by decide, by decide⟩, by decide⟩

theorem paints_what_is_shown (frame : Frame) (sprite : Sprite) :
    painted (planBlit frame sprite) = shown frame sprite := by
  rw [planBlit, painted_push, writes_eq]

theorem no_empty_span (frame : Frame) (sprite : Sprite) :
    ∀ s ∈ planBlit frame sprite, s.pixels ≠ [] := by
  exact ((tidy_iff _).1 (tidy_push _)).1

theorem neighbours_cannot_join (frame : Frame) (sprite : Sprite) :
    ∀ p ∈ (planBlit frame sprite).zip (planBlit frame sprite).tail,
      p.1.address + p.1.pixels.length ≠ p.2.address := by
  exact ((tidy_iff _).1 (tidy_push _)).2

/-! ## Postcondition and correctness -/

structure Post (frame : Frame) (sprite : Sprite) (result : List Span) : Prop where
  paints_what_is_shown : painted result = shown frame sprite
  no_empty_span : ∀ s ∈ result, s.pixels ≠ []
  neighbours_cannot_join :
    ∀ p ∈ result.zip result.tail,
      p.1.address + p.1.pixels.length ≠ p.2.address

theorem correct (frame : Frame) (sprite : Sprite) (_ : Pre frame sprite) :
    Post frame sprite (planBlit frame sprite) :=
  ⟨paints_what_is_shown frame sprite, no_empty_span frame sprite, neighbours_cannot_join frame sprite⟩

private theorem push_laid (address pixel : Int) (pixels : List Int) (rest : List Span)
    (apart : ∀ next ∈ rest.head?, address + (pixel :: pixels).length ≠ next.address) :
    (laidFrom address (pixel :: pixels)).foldr push rest = ⟨address, pixel :: pixels⟩ :: rest := by
  induction pixels generalizing address pixel with
  | nil =>
    cases rest with
    | nil => rfl
    | cons next rest => exact if_neg (apart next rfl)
  | cons second pixels ih =>
    rw [laidFrom, List.foldr_cons, ih]
    · exact if_pos rfl
    · intro next mem
      have := apart next mem
      simp only [List.length_cons] at this ⊢
      omega

private theorem push_painted (spans : List Span) (tidy : Tidy spans) : (painted spans).foldr push [] = spans := by
  induction spans with
  | nil => rfl
  | cons s rest ih =>
    obtain ⟨address, _ | ⟨pixel, pixels⟩⟩ := s
    · exact absurd rfl tidy.1
    · rw [painted, List.flatMap_cons, List.foldr_append, ← painted, ih tidy.2.2]
      exact push_laid _ _ _ _ tidy.2.1

theorem unique (frame : Frame) (sprite : Sprite) (result : List Span) (_ : Pre frame sprite)
    (h : Post frame sprite result) : result = planBlit frame sprite := by
  rw [planBlit, writes_eq, ← h.paints_what_is_shown,
    push_painted _ ((tidy_iff _).2 ⟨h.no_empty_span, h.neighbours_cannot_join⟩)]

/-! ## Imperative version -/

def planBlitImp (frame : Frame) (sprite : Sprite) : List Span := Id.run do
  let mut spans : List Span := []
  for write in (writes frame sprite).reverse do
    spans := push write spans
  return spans

#guard planBlitImp ⟨100, 4, 3, 6⟩ ⟨2, 2, [[1, 2, 3], [4, 0, 5]], 0, false, false⟩ = [⟨114, [1, 2]⟩]

theorem imp_eq (frame : Frame) (sprite : Sprite) : planBlitImp frame sprite = planBlit frame sprite := by
  simp [planBlitImp, planBlit]

end SpriteClipping
