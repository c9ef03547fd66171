-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TemplateContexts

/-! ## Implementation -/

inductive Context | text | tag | single | double
  deriving DecidableEq

structure Page where
  html : List Char
  context : Context
  deriving DecidableEq

inductive Call where
  | markup (chunk : List Char) | value (text : List Char) | page

structure Created

/-- An object is known by the calls made so far. -/
structure PageWriter where
  created : Created
  calls : List Call

def PageWriter.after (x : PageWriter) (call : Call) : PageWriter := { x with calls := x.calls ++ [call] }

/-- How a browser moves from one context to the next. -/
def browse : Context → Char → Context
  | .text, c => if c = '<' then .tag else .text
  | .tag, c => if c = '>' then .text else if c = '\'' then .single else if c = '"' then .double else .tag
  | .single, c => if c = '\'' then .tag else .single
  | .double, c => if c = '"' then .tag else .double

def entity (context : Context) (c : Char) : List Char :=
  if c = '&' then ['&', 'a', 'm', 'p', ';']
  else if context = .text ∧ c = '<' then ['&', 'l', 't', ';']
  else if context = .single ∧ c = '\'' then ['&', '#', '3', '9', ';']
  else if context = .double ∧ c = '"' then ['&', '#', '3', '4', ';']
  else [c]

abbrev Writable (context : Context) (text : List Char) : Prop := context ≠ .tag ∧ '\x00' ∉ text ∧ '\r' ∉ text

def step (p : Page) : Call → Page
  | .markup chunk => ⟨p.html ++ chunk, chunk.foldl browse p.context⟩
  | .value text => if Writable p.context text then ⟨p.html ++ text.flatMap (entity p.context), p.context⟩ else p
  | .page => p

def state (w : PageWriter) : Page := w.calls.foldl step ⟨[], .text⟩

def PageWriter.page (w : PageWriter) : Page := state w

def PageWriter.value (w : PageWriter) (text : List Char) : Bool := Writable (state w).context text

/-! ## Tests -/

#guard PageWriter.page ⟨⟨⟩, [.markup "<a b='".toList, .value "<'".toList]⟩ = ⟨"<a b='<&#39;".toList, .single⟩
#guard PageWriter.value ⟨⟨⟩, [.markup "<a ".toList]⟩ ['x'] = false

/-! ## Properties -/

def unescape : List Char → List Char
  | '&' :: 'a' :: 'm' :: 'p' :: ';' :: rest => '&' :: unescape rest
  | '&' :: 'l' :: 't' :: ';' :: rest => '<' :: unescape rest
  | '&' :: '#' :: '3' :: '9' :: ';' :: rest => '\'' :: unescape rest
  | '&' :: '#' :: '3' :: '4' :: ';' :: rest => '"' :: unescape rest
  | c :: rest => c :: unescape rest
  | [] => []

private theorem history_induction {P : PageWriter → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ x call, P x → P (x.after call)) (x : PageWriter) : P x := by
  obtain ⟨c, calls⟩ := x
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [PageWriter.after] using next _ call ih

private theorem state_after (w : PageWriter) (call : Call) : state (w.after call) = step (state w) call := by
  simp [state, PageWriter.after]

private theorem unescape_entities (context : Context) (text : List Char) :
    unescape (text.flatMap (entity context)) = text := by
  induction text with
  | nil => rfl
  | cons c text ih =>
    rw [List.flatMap_cons]
    generalize text.flatMap (entity context) = rest at ih
    fun_cases entity context c <;> simp [unescape, *]

private theorem entities_inert {context : Context} (h : context ≠ .tag) (text : List Char) :
    ∀ c ∈ text.flatMap (entity context), browse context c = context := by
  refine List.forall_mem_flatMap.2 fun c _ => ?_
  fun_cases entity context c <;> cases context <;> simp_all [browse]

private theorem stays {context : Context} {text : List Char} (h : ∀ c ∈ text, browse context c = context) :
    text.foldl browse context = context :=
  List.foldlRecOn (motive := (· = context)) text browse rfl fun _ e c m => e ▸ h c m

private theorem in_step (w : PageWriter) : (state w).context = (state w).html.foldl browse .text := by
  induction w using history_induction with
  | start => rfl
  | next w call ih =>
    rw [state_after]
    fun_cases step (state w) call <;> try exact ih
    · rw [List.foldl_append, ← ih]
    · next text ok => rw [List.foldl_append, ← ih, stays (entities_inert ok.1 text)]

theorem agrees_with_browser (w : PageWriter) :
    (PageWriter.page w).context = (PageWriter.page w).html.foldl browse .text :=
  in_step w

/-- No character that a value adds moves the browser out of the context that it had reached. -/
theorem value_stays_in_place (w : PageWriter) (text : List Char) :
    let html := (PageWriter.page w).html
    let reached := html.foldl browse .text
    ((PageWriter.page (w.after (.value text))).html.drop html.length).all fun c => browse reached c = reached := by
  simp only [PageWriter.page, state_after, ← in_step, step, List.all_eq_true, decide_eq_true_eq]
  split
  · next ok => rw [List.drop_left]; exact entities_inert ok.1 text
  · simp

theorem value_reads_back (w : PageWriter) (text : List Char) :
    PageWriter.value w text →
      unescape ((PageWriter.page (w.after (.value text))).html.drop (PageWriter.page w).html.length) = text := by
  intro ok
  simp only [PageWriter.page, state_after, step, if_pos (of_decide_eq_true ok), List.drop_left, unescape_entities]

theorem starts_empty :
    PageWriter.page ⟨⟨⟩, []⟩ = ⟨[], .text⟩ := rfl

theorem markup_is_verbatim (w : PageWriter) (chunk : List Char) :
    (PageWriter.page (w.after (.markup chunk))).html = (PageWriter.page w).html ++ chunk :=
  congrArg Page.html (state_after ..)

theorem written_iff (w : PageWriter) (text : List Char) :
    PageWriter.value w text ↔ Writable (PageWriter.page w).context text :=
  decide_eq_true_iff

theorem value_is_escaped (w : PageWriter) (text : List Char) :
    let p := PageWriter.page w
    PageWriter.page (w.after (.value text)) =
      if Writable p.context text then ⟨p.html ++ text.flatMap (entity p.context), p.context⟩ else p :=
  state_after ..

theorem looking_changes_nothing (w : PageWriter) :
    PageWriter.page (w.after .page) = PageWriter.page w :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (page : PageWriter → Page) (value : PageWriter → List Char → Bool) : Prop where
  agrees_with_browser : ∀ (w : PageWriter), (page w).context = (page w).html.foldl browse .text
  value_stays_in_place : ∀ (w : PageWriter) (text : List Char),
    let html := (page w).html
    let reached := html.foldl browse .text
    ((page (w.after (.value text))).html.drop html.length).all fun c => browse reached c = reached
  value_reads_back : ∀ (w : PageWriter) (text : List Char),
    value w text →
      unescape ((page (w.after (.value text))).html.drop (page w).html.length) = text
  starts_empty : page ⟨⟨⟩, []⟩ = ⟨[], .text⟩
  markup_is_verbatim : ∀ (w : PageWriter) (chunk : List Char),
    (page (w.after (.markup chunk))).html = (page w).html ++ chunk
  written_iff : ∀ (w : PageWriter) (text : List Char), value w text ↔ Writable (page w).context text
  value_is_escaped : ∀ (w : PageWriter) (text : List Char),
    let p := page w
    page (w.after (.value text)) =
      if Writable p.context text then ⟨p.html ++ text.flatMap (entity p.context), p.context⟩ else p
  looking_changes_nothing : ∀ (w : PageWriter), page (w.after .page) = page w

theorem correct : Post PageWriter.page PageWriter.value :=
  ⟨agrees_with_browser, value_stays_in_place, value_reads_back, starts_empty, markup_is_verbatim, written_iff,
    value_is_escaped, looking_changes_nothing⟩

theorem unique (page value) (h : Post page value) :
    (∀ w, page w = PageWriter.page w) ∧ ∀ w text, value w text = PageWriter.value w text := by
  have same (w) : page w = PageWriter.page w := by
    induction w using history_induction with
    | start => exact h.starts_empty
    | next w call ih =>
      cases call with
      | markup chunk =>
        show Page.mk (page _).html (page _).context = ⟨(PageWriter.page _).html, (PageWriter.page _).context⟩
        rw [h.agrees_with_browser, agrees_with_browser, h.markup_is_verbatim, markup_is_verbatim, ih]
      | value text => rw [h.value_is_escaped, value_is_escaped, ih]
      | page => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨same, fun w text => by rw [Bool.eq_iff_iff, h.written_iff, written_iff, same]⟩

end TemplateContexts
