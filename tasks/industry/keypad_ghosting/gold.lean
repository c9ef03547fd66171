-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeypadGhosting

/-! ## Implementation -/

structure Key where
  row : Int
  column : Int
  deriving DecidableEq

structure Scan where
  rows : List Int
  idle : Int
  activeLow : Bool

inductive Change | release | press
  deriving DecidableEq

structure Event where
  change : Change
  key : Key
  deriving DecidableEq

structure Packet where
  shift : Bool
  control : Bool
  codes : List Int
  deriving DecidableEq

structure Update where
  held : List Key
  events : List Event
  packet : Option Packet
  deriving DecidableEq

def keys : List Key := [⟨0, 0⟩, ⟨0, 1⟩, ⟨0, 2⟩, ⟨1, 0⟩, ⟨1, 1⟩, ⟨1, 2⟩, ⟨2, 0⟩, ⟨2, 1⟩, ⟨2, 2⟩]

/-- Every possible event, in the order in which they are reported. -/
def allEvents : List Event := keys.map (⟨.release, ·⟩) ++ keys.map (⟨.press, ·⟩)

def bit (reading column : Int) : Bool := reading / 2 ^ column.toNat % 2 = 1

def closed (scan : Scan) (k : Key) : Bool := scan.rows[k.row.toNat]?.any (bit · k.column != scan.activeLow)

/-- The key's column is shorted, or it is a corner of a closed rectangle whose opposite corner has no diode. -/
def doubtful (scan : Scan) (diodes : List Key) (k : Key) : Bool :=
  bit scan.idle k.column != scan.activeLow || keys.any fun o =>
    o.row != k.row && o.column != k.column && !diodes.contains o &&
      [k, o, ⟨k.row, o.column⟩, ⟨o.row, k.column⟩].all (closed scan)

def happened (before after : List Key) (e : Event) : Bool :=
  match e.change with
  | .release => before.contains e.key && !after.contains e.key
  | .press => after.contains e.key && !before.contains e.key

def packetFor (held : List Key) : Option Packet :=
  let plain := held.filter fun k => k.row ≠ 2
  if 3 < plain.length then none
  else some ⟨held.contains ⟨2, 0⟩, held.contains ⟨2, 1⟩,
    plain.map fun k => 3 * k.row + k.column + if held.contains ⟨2, 2⟩ then 10 else 1⟩

def updateKeys (held : List Key) (scan : Scan) (diodes : List Key) : Update :=
  let now := keys.filter fun k => if doubtful scan diodes k then held.contains k else closed scan k
  ⟨now, allEvents.filter (happened held now), packetFor now⟩

/-! ## Tests -/

#guard updateKeys [⟨0, 1⟩, ⟨0, 0⟩] ⟨[3, 3], 0, false⟩ [⟨0, 1⟩] =
  ⟨[⟨0, 0⟩, ⟨0, 1⟩, ⟨1, 0⟩], [⟨.press, ⟨1, 0⟩⟩], some ⟨false, false, [1, 2, 4]⟩⟩

/-! ## Precondition -/

def Pre (_held : List Key) (_scan : Scan) (_diodes : List Key) : Prop := True

/-! ## Properties -/

theorem doubtful_keys_keep_their_state (held : List Key) (scan : Scan) (diodes : List Key) :
    ∀ k ∈ keys, doubtful scan diodes k = true → (k ∈ (updateKeys held scan diodes).held ↔ k ∈ held) :=
  fun k m h => by simp [updateKeys, m, h]

theorem certain_keys_follow_the_scan (held : List Key) (scan : Scan) (diodes : List Key) :
    ∀ k ∈ keys, doubtful scan diodes k = false → (k ∈ (updateKeys held scan diodes).held ↔ closed scan k = true) :=
  fun k m h => by simp [updateKeys, m, h]

theorem held_row_by_row (held : List Key) (scan : Scan) (diodes : List Key) :
    (updateKeys held scan diodes).held.Sublist keys :=
  List.filter_sublist

theorem an_event_for_each_change (held : List Key) (scan : Scan) (diodes : List Key) :
    ∀ e ∈ allEvents,
      (e ∈ (updateKeys held scan diodes).events ↔ happened held (updateKeys held scan diodes).held e = true) :=
  fun _ m => List.mem_filter.trans (and_iff_right m)

theorem releases_before_presses (held : List Key) (scan : Scan) (diodes : List Key) :
    (updateKeys held scan diodes).events.Sublist allEvents :=
  List.filter_sublist

theorem packet_codes_what_is_held (held : List Key) (scan : Scan) (diodes : List Key) :
    (updateKeys held scan diodes).packet = packetFor (updateKeys held scan diodes).held :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (run : List Key → Scan → List Key → Update) : Prop where
  doubtful_keys_keep_their_state : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    ∀ k ∈ keys, doubtful scan diodes k = true → (k ∈ (run held scan diodes).held ↔ k ∈ held)
  certain_keys_follow_the_scan : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    ∀ k ∈ keys, doubtful scan diodes k = false → (k ∈ (run held scan diodes).held ↔ closed scan k = true)
  held_row_by_row : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    (run held scan diodes).held.Sublist keys
  an_event_for_each_change : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    ∀ e ∈ allEvents,
      (e ∈ (run held scan diodes).events ↔ happened held (run held scan diodes).held e = true)
  releases_before_presses : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    (run held scan diodes).events.Sublist allEvents
  packet_codes_what_is_held : ∀ (held : List Key) (scan : Scan) (diodes : List Key),
    (run held scan diodes).packet = packetFor (run held scan diodes).held

theorem correct : Post updateKeys :=
  ⟨doubtful_keys_keep_their_state, certain_keys_follow_the_scan, held_row_by_row, an_event_for_each_change,
    releases_before_presses, packet_codes_what_is_held⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem sublist_ext [DecidableEq α] {all xs ys : List α} (order : all.Pairwise fun a b => all.idxOf a < all.idxOf b)
    (p : xs.Sublist all) (q : ys.Sublist all) (h : ∀ x ∈ all, x ∈ xs ↔ x ∈ ys) : xs = ys :=
  sorted_ext (fun _ _ => Nat.lt_asymm) (order.sublist p) (order.sublist q)
    fun x => ⟨fun m => (h x (p.subset m)).1 m, fun m => (h x (q.subset m)).2 m⟩

theorem unique (run : List Key → Scan → List Key → Update) (h : Post run) :
    ∀ held scan diodes, Pre held scan diodes → run held scan diodes = updateKeys held scan diodes := by
  intro held scan diodes _
  have now : (run held scan diodes).held = (updateKeys held scan diodes).held :=
    sublist_ext (by decide +kernel) (h.held_row_by_row ..) (held_row_by_row ..) fun k m => by
      cases e : doubtful scan diodes k
      · rw [h.certain_keys_follow_the_scan _ _ _ k m e, certain_keys_follow_the_scan _ _ _ k m e]
      · rw [h.doubtful_keys_keep_their_state _ _ _ k m e, doubtful_keys_keep_their_state _ _ _ k m e]
  have events : (run held scan diodes).events = (updateKeys held scan diodes).events :=
    sublist_ext (by decide +kernel) (h.releases_before_presses ..) (releases_before_presses ..) fun e m => by
      rw [h.an_event_for_each_change _ _ _ e m, an_event_for_each_change _ _ _ e m, now]
  show Update.mk (run held scan diodes).held (run held scan diodes).events (run held scan diodes).packet = _
  rw [h.packet_codes_what_is_held, now, events]
  rfl

/-! ## Imperative version -/

def updateKeysImp (held : List Key) (scan : Scan) (diodes : List Key) : Update := Id.run do
  let now := keys.filter fun k => if doubtful scan diodes k then held.contains k else closed scan k
  let events := allEvents.filter (happened held now)
  return ⟨now, events, packetFor now⟩

#guard (updateKeysImp [] ⟨[0, 2, 5], 0, false⟩ []).packet = some ⟨true, false, [14]⟩

theorem imp_eq (held : List Key) (scan : Scan) (diodes : List Key) :
    updateKeysImp held scan diodes = updateKeys held scan diodes := rfl

end KeypadGhosting
