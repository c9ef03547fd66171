-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DhcpLeases

/-! ## Implementation -/

inductive State | free | offered | bound | quarantined
  deriving DecidableEq

inductive Reply | ack | wrongNetwork | notOffered | unavailable | inConflict
  deriving DecidableEq

structure Slot where
  state : State
  client : Option Int
  left : Nat
  deriving DecidableEq

inductive Call where
  | discover (client : Int) (wanted : Option Int)
  | request (client address : Int)
  | release (client address : Int) (conflict : Bool)
  | advance (ticks : Int)
  | table

structure Created where
  owners : List (Option Int)

/-- An object is known by the calls made so far. -/
structure Server where
  created : Created
  calls : List Call

/-- How well an address suits a client, from 0 for the best to 5 for one that may not be offered. -/
def rank (c : Created) (slots : List Slot) (client : Int) (wanted : Option Int) (a : Nat) : Nat :=
  let slot := slots.getD a ⟨.free, none, 0⟩
  if slot.client = some client then 0
  else if slot.state ≠ .free then 5
  else match c.owners.getD a none with
    | some owner => if owner = client then 1 else 5
    | none => if wanted = some (a : Int) then 2 else if slot.client = none then 3 else 4

def choose (rank : Nat → Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 => match choose rank n with
    | none => if rank n < 5 then some n else none
    | some best => if rank n < rank best then some n else some best

def reply (slots : List Slot) (client address : Int) : Reply :=
  if address < 0 then .wrongNetwork else match slots[address.toNat]? with
    | none => .wrongNetwork
    | some s => if s.state = .free then .notOffered else if s.client = some client then .ack
      else if s.state = .quarantined then .inConflict else .unavailable

/-- What a call does to one address, given the address that the call offered, if any. -/
def evolve (offer : Option Nat) (a : Nat) (s : Slot) : Call → Slot
  | .discover client _ => if offer = some a ∧ s.state ≠ .bound then ⟨.offered, some client, 2⟩ else s
  | .request client address =>
    if address = a ∧ s.state ≠ .free ∧ s.client = some client then ⟨.bound, some client, 5⟩ else s
  | .release client address conflict =>
    if address = a ∧ s.state = .bound ∧ s.client = some client then
      if conflict then ⟨.quarantined, none, 3⟩ else ⟨.free, some client, 0⟩
    else s
  | .advance ticks => if ticks.toNat < s.left then ⟨s.state, s.client, s.left - ticks.toNat⟩ else ⟨.free, s.client, 0⟩
  | .table => s

def Call.offer (answer : Int → Option Int → Option Nat) : Call → Option Nat
  | .discover client wanted => answer client wanted
  | _ => none

def update (slots : List Slot) (call : Call) (offer : Option Nat) : List Slot :=
  slots.mapIdx fun a s => evolve offer a s call

def unused (c : Created) : List Slot := c.owners.map fun _ => ⟨.free, none, 0⟩

def step (c : Created) (slots : List Slot) (call : Call) : List Slot :=
  update slots call (call.offer fun client wanted => choose (rank c slots client wanted) c.owners.length)

/-- The table after these calls, which are newest first. -/
def replay (c : Created) : List Call → List Slot
  | [] => unused c
  | call :: earlier => step c (replay c earlier) call

def Server.discover (s : Server) (client : Int) (wanted : Option Int) : Option Nat :=
  choose (rank s.created (replay s.created s.calls.reverse) client wanted) s.created.owners.length

def Server.request (s : Server) (client address : Int) : Reply := reply (replay s.created s.calls.reverse) client address

def Server.table (s : Server) : List Slot := replay s.created s.calls.reverse

/-! ## Tests -/

#guard Server.table ⟨⟨[none]⟩, [.discover 7 none, .request 7 0, .advance 4]⟩ = [⟨.bound, some 7, 1⟩]
#guard Server.discover ⟨⟨[none, some 4]⟩, []⟩ 4 (some 0) = some 1
#guard Server.request ⟨⟨[none]⟩, [.discover 7 none]⟩ 8 0 = .unavailable

/-! ## Precondition -/

def Pre (s : Server) : Prop := s.created.owners.length ≤ 5

/-! ## Properties -/

structure Lease where
  client : Int
  address : Nat
  left : Nat

def others (client address : Int) (held : List Lease) : List Lease :=
  held.filter fun l => ¬ (l.client = client ∧ address = l.address)

/-- The leases that the clients have, going only by the replies that they got. The calls are newest first. -/
def leases (answer : Server → Int → Int → Reply) (c : Created) : List Call → List Lease
  | [] => []
  | .request client address :: earlier =>
    if answer ⟨c, earlier.reverse⟩ client address = .ack then
      ⟨client, address.toNat, 5⟩ :: others client address (leases answer c earlier)
    else leases answer c earlier
  | .release client address _ :: earlier => others client address (leases answer c earlier)
  | .advance ticks :: earlier =>
    ((leases answer c earlier).filter (ticks.toNat < ·.left)).map fun l => ⟨l.client, l.address, l.left - ticks.toNat⟩
  | _ :: earlier => leases answer c earlier

/-- The choice is the lowest address of the best rank, or none if no address may be offered. -/
def isBest (rank : Nat → Nat) (n : Nat) : Option Nat → Bool
  | none => ∀ a < n, 5 ≤ rank a
  | some best => best < n ∧ rank best < 5 ∧ ∀ a < n, rank best < rank a ∨ rank best = rank a ∧ best ≤ a

def isBestOffer (c : Created) (slots : List Slot) (client : Int) (wanted : Option Int) (offer : Option Nat) : Bool :=
  isBest (rank c slots client wanted) c.owners.length offer

/-- The table after the newest of these calls, given the table and the offers before it. -/
def following (c : Created) (before : List Slot) (answer : Int → Option Int → Option Nat) : List Call → List Slot
  | [] => unused c
  | call :: _ => update before call (call.offer answer)

private theorem choose_best (rank : Nat → Nat) (n : Nat) : isBest rank n (choose rank n) = true := by
  induction n with
  | zero => simp [choose, isBest]
  | succ n ih =>
    rw [choose]
    cases e : choose rank n <;> simp only [e, isBest, decide_eq_true_eq] at ih <;> dsimp only <;>
      split <;> simp only [isBest, decide_eq_true_eq, Nat.forall_lt_succ_right] <;> grind

private theorem best_unique {rank : Nat → Nat} {n a b} (p : isBest rank n a = true) (q : isBest rank n b = true) :
    a = b := by
  cases a <;> cases b <;> simp only [isBest, decide_eq_true_eq] at p q
  · rfl
  · have := p _ q.1; omega
  · have := q _ p.1; omega
  · have := p.2.2 _ q.1
    have := q.2.2 _ p.1
    exact congrArg some (by omega)

private theorem ack_iff (slots : List Slot) (client address : Int) : reply slots client address = .ack ↔
    0 ≤ address ∧ ∃ s, slots[address.toNat]? = some s ∧ s.state ≠ .free ∧ s.client = some client := by
  unfold reply
  cases slots[address.toNat]? <;> simp only [Option.some.injEq, exists_eq_left'] <;> grind

private theorem honoured (c : Created) (log : List Call) :
    ∀ l ∈ leases (fun s => reply (replay s.created s.calls.reverse)) c log,
      (replay c log)[l.address]? = some ⟨.bound, some l.client, l.left⟩ := by
  induction log with
  | nil => simp [leases]
  | cons call log ih =>
    intro l m
    rw [replay, step, update, List.getElem?_mapIdx]
    cases call with
    | discover | table => rw [ih l m]; simp [evolve]
    | advance ticks =>
      obtain ⟨k, n, rfl⟩ := List.mem_map.1 m
      have ⟨n, alive⟩ := List.mem_filter.1 n
      simp only [ih k n, Option.map_some, evolve, if_pos (of_decide_eq_true alive)]
    | release client address conflict =>
      have ⟨n, other⟩ := List.mem_filter.1 m
      rw [ih l n]
      exact congrArg some (if_neg fun h => of_decide_eq_true other ⟨Option.some.inj h.2.2, h.1⟩)
    | request client address =>
      simp only [leases, List.reverse_reverse] at m
      split at m
      · next ok =>
        obtain ⟨positive, s, e, held⟩ := (ack_iff ..).1 ok
        rcases List.mem_cons.1 m with rfl | m
        · simp only [e]
          exact congrArg some (if_pos ⟨(Int.toNat_of_nonneg positive).symm, held⟩)
        · have ⟨n, other⟩ := List.mem_filter.1 m
          rw [ih l n]
          exact congrArg some (if_neg fun h => of_decide_eq_true other ⟨Option.some.inj h.2.2, h.1⟩)
      · next refused =>
        rw [ih l m]
        refine congrArg some (if_neg fun h => refused ((ack_iff ..).2 ⟨by omega, _, ?_, h.2⟩))
        rw [h.1, Int.toNat_natCast, ih l m]

theorem leases_are_honoured (s : Server) : ∀ l ∈ leases Server.request s.created s.calls.reverse,
    (Server.table s)[l.address]? = some ⟨.bound, some l.client, l.left⟩ := honoured _ _

theorem never_two_clients (s : Server) :
    (leases Server.request s.created s.calls.reverse).Pairwise fun k l => k.address ≠ l.address ∨ k.client = l.client := by
  refine List.pairwise_of_forall_mem_list fun k m l n => ?_
  have p := leases_are_honoured s k m
  have q := leases_are_honoured s l n
  by_cases e : k.address = l.address
  · rw [e, q] at p
    exact .inr (Option.some.inj (Slot.mk.inj (Option.some.inj p)).2.1).symm
  · exact .inl e

theorem offers_best_address (s : Server) (client : Int) (wanted : Option Int) :
    isBestOffer s.created (Server.table s) client wanted (Server.discover s client wanted) = true :=
  choose_best _ _

theorem replies_by_table (s : Server) (client address : Int) :
    Server.request s client address = reply (Server.table s) client address := rfl

theorem table_follows_last_call (s : Server) : Server.table s =
    following s.created (Server.table ⟨s.created, s.calls.reverse.tail.reverse⟩)
      (fun client wanted => Server.discover ⟨s.created, s.calls.reverse.tail.reverse⟩ client wanted) s.calls.reverse := by
  simp only [Server.table, Server.discover, List.reverse_reverse]
  cases s.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (discover : Server → Int → Option Int → Option Nat) (request : Server → Int → Int → Reply)
    (table : Server → List Slot) : Prop where
  leases_are_honoured : ∀ s : Server, ∀ l ∈ leases request s.created s.calls.reverse,
    (table s)[l.address]? = some ⟨.bound, some l.client, l.left⟩
  never_two_clients : ∀ s : Server,
    (leases request s.created s.calls.reverse).Pairwise fun k l => k.address ≠ l.address ∨ k.client = l.client
  offers_best_address : ∀ (s : Server) client wanted,
    isBestOffer s.created (table s) client wanted (discover s client wanted) = true
  replies_by_table : ∀ s client address, request s client address = reply (table s) client address
  table_follows_last_call : ∀ s, table s = following s.created (table ⟨s.created, s.calls.reverse.tail.reverse⟩)
    (fun client wanted => discover ⟨s.created, s.calls.reverse.tail.reverse⟩ client wanted) s.calls.reverse

theorem correct : Post Server.discover Server.request Server.table :=
  ⟨leases_are_honoured, never_two_clients, offers_best_address, replies_by_table, table_follows_last_call⟩

theorem unique (discover request table) (h : Post discover request table) :
    (∀ s client wanted, discover s client wanted = Server.discover s client wanted) ∧
      (∀ s client address, request s client address = Server.request s client address) ∧
      ∀ s, table s = Server.table s := by
  have offers {s} (e : table s = Server.table s) (client wanted) :
      discover s client wanted = Server.discover s client wanted :=
    best_unique (h.offers_best_address s client wanted) (by rw [e]; exact offers_best_address s client wanted)
  have logs (c) (log : List Call) : table ⟨c, log.reverse⟩ = Server.table ⟨c, log.reverse⟩ := by
    induction log with
    | nil => exact h.table_follows_last_call _
    | cons call log ih =>
      rw [h.table_follows_last_call, table_follows_last_call ⟨c, (call :: log).reverse⟩]
      simp only [List.reverse_reverse, List.tail_cons, ih, offers ih]
  have tables (s : Server) : table s = Server.table s := by
    simpa only [List.reverse_reverse] using logs s.created s.calls.reverse
  exact ⟨fun s => offers (tables s), fun s _ _ => by rw [h.replies_by_table, tables, replies_by_table], tables⟩

end DhcpLeases
