-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace IntegerUnderflow

/-! ## Implementation -/

inductive Fault | truncated | badPadding
  deriving DecidableEq

structure Tunnel where
  options : Nat
  padding : Nat
  authenticated : Bool

structure Span where
  offset : Nat
  length : Nat
  deriving DecidableEq

structure Stripped where
  payloads : List Span
  fault : Option Fault
  deriving DecidableEq

def Tunnel.header (t : Tunnel) : Nat := 2 + 2 * t.options

def Tunnel.framing (t : Tunnel) : Nat := t.header + if t.authenticated then 3 else 1

def faultOf (outer : Span) (t : Tunnel) : Option Fault :=
  if outer.length < t.framing then some .truncated
  else if outer.length < t.framing + t.padding then some .badPadding
  else none

def peel (outer : Span) (t : Tunnel) : Span :=
  ⟨outer.offset + t.header, outer.length - t.framing - t.padding⟩

def strip (outer : Span) : List Tunnel → Stripped
  | [] => ⟨[], none⟩
  | t :: rest =>
    match faultOf outer t with
    | some fault => ⟨[], some fault⟩
    | none => let r := strip (peel outer t) rest; ⟨peel outer t :: r.payloads, r.fault⟩

def stripTunnels (size : Nat) (tunnels : List Tunnel) : Stripped := strip ⟨0, size⟩ tunnels

/-! ## Tests -/

#guard stripTunnels 20 [⟨1, 3, true⟩, ⟨0, 0, false⟩] = ⟨[⟨4, 10⟩, ⟨6, 7⟩], none⟩
#guard stripTunnels 9 [⟨0, 0, false⟩, ⟨0, 7, false⟩] = ⟨[⟨2, 6⟩], some .badPadding⟩

/-! ## Precondition -/

def Pre (size : Nat) (tunnels : List Tunnel) : Prop :=
  size ≤ 65535 ∧ ∀ t ∈ tunnels, t.options ≤ 255 ∧ t.padding ≤ 255

/-! ## Properties -/

/-- A tunnel with its own bytes and its payload. -/
structure Layer where
  outer : Span
  tunnel : Tunnel
  inner : Span

def layers (outer : Span) : List Tunnel → List Span → List Layer
  | t :: tunnels, inner :: payloads => ⟨outer, t, inner⟩ :: layers inner tunnels payloads
  | _, _ => []

private theorem strip_iff (tunnels : List Tunnel) (outer : Span) (payloads : List Span) (fault : Option Fault) :
    strip outer tunnels = ⟨payloads, fault⟩ ↔
      (∀ l ∈ layers outer tunnels payloads, faultOf l.outer l.tunnel = none ∧ l.inner = peel l.outer l.tunnel) ∧
      fault = tunnels[payloads.length]?.bind (faultOf (payloads.getLastD outer)) ∧
      (fault = none → payloads.length = tunnels.length) := by
  induction tunnels generalizing outer payloads with
  | nil => cases payloads <;> cases fault <;> simp [strip, layers]
  | cons t tunnels ih =>
    cases payloads with
    | nil => cases e : faultOf outer t <;> cases fault <;> simp [strip, layers, e, eq_comm]
    | cons inner payloads =>
      simp only [layers, List.forall_mem_cons, List.length_cons, List.getElem?_cons_succ, List.getLastD_cons,
        Nat.add_right_cancel_iff]
      rw [and_assoc, ← ih, strip]
      cases faultOf outer t with
      | some f => simp
      | none =>
        simp only [Stripped.mk.injEq, List.cons.injEq, true_and]
        constructor
        · rintro ⟨⟨rfl, rfl⟩, rfl⟩
          exact ⟨rfl, rfl⟩
        · rintro ⟨rfl, e⟩
          rw [e]
          exact ⟨⟨rfl, rfl⟩, rfl⟩

private theorem peel_iff (outer inner : Span) (t : Tunnel) : faultOf outer t = none ∧ inner = peel outer t ↔
    inner.offset = outer.offset + t.header ∧ t.framing + inner.length + t.padding = outer.length := by
  cases inner
  simp only [faultOf, peel, Span.mk.injEq]
  grind

private theorem within (tunnels) : ∀ outer : Span, ∀ s ∈ (strip outer tunnels).payloads,
    s.offset + s.length ≤ outer.offset + outer.length := by
  induction tunnels with
  | nil => simp [strip]
  | cons t tunnels ih =>
    intro outer
    rw [strip]
    cases e : faultOf outer t with
    | some f => simp
    | none =>
      have sizes := (peel_iff outer _ t).1 ⟨e, rfl⟩
      have : t.header ≤ t.framing := Nat.le_add_right ..
      exact List.forall_mem_cons.2 ⟨by omega, fun s m => by have := ih _ s m; omega⟩

theorem payloads_lie_in_the_packet (size : Nat) (tunnels : List Tunnel) :
    ∀ s ∈ (stripTunnels size tunnels).payloads, s.offset + s.length ≤ size :=
  fun s m => Nat.le_trans (within tunnels _ s m) (Nat.le_of_eq (Nat.zero_add size))

theorem every_byte_is_accounted_for (size : Nat) (tunnels : List Tunnel) :
    ∀ l ∈ layers ⟨0, size⟩ tunnels (stripTunnels size tunnels).payloads,
      l.inner.offset = l.outer.offset + l.tunnel.header ∧
        l.tunnel.framing + l.inner.length + l.tunnel.padding = l.outer.length :=
  fun l m => (peel_iff ..).1 (((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).1 l m)

theorem fault_is_that_of_the_next_tunnel (size : Nat) (tunnels : List Tunnel) :
    let r := (stripTunnels size tunnels)
    r.fault = tunnels[r.payloads.length]?.bind (faultOf (r.payloads.getLastD ⟨0, size⟩)) :=
  ((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).2.1

theorem stops_only_at_a_fault (size : Nat) (tunnels : List Tunnel) :
    (stripTunnels size tunnels).fault = none → (stripTunnels size tunnels).payloads.length = tunnels.length :=
  ((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).2.2

/-! ## Postcondition and correctness -/

structure Post (size : Nat) (tunnels : List Tunnel) (result : Stripped) : Prop where
  payloads_lie_in_the_packet :
    ∀ s ∈ result.payloads, s.offset + s.length ≤ size
  every_byte_is_accounted_for :
    ∀ l ∈ layers ⟨0, size⟩ tunnels result.payloads,
      l.inner.offset = l.outer.offset + l.tunnel.header ∧
        l.tunnel.framing + l.inner.length + l.tunnel.padding = l.outer.length
  fault_is_that_of_the_next_tunnel :
    let r := result
    r.fault = tunnels[r.payloads.length]?.bind (faultOf (r.payloads.getLastD ⟨0, size⟩))
  stops_only_at_a_fault :
    result.fault = none → result.payloads.length = tunnels.length

theorem correct (size : Nat) (tunnels : List Tunnel) (_ : Pre size tunnels) :
    Post size tunnels (stripTunnels size tunnels) :=
  ⟨payloads_lie_in_the_packet size tunnels,
    every_byte_is_accounted_for size tunnels,
    fault_is_that_of_the_next_tunnel size tunnels,
    stops_only_at_a_fault size tunnels⟩

theorem unique (size : Nat) (tunnels : List Tunnel) (result : Stripped)
    (_ : Pre size tunnels) (h : Post size tunnels result) :
    result = stripTunnels size tunnels := Eq.symm <| (strip_iff tunnels ⟨0, size⟩ result.payloads result.fault).2
  ⟨fun l m => (peel_iff ..).2 (h.every_byte_is_accounted_for l m), h.fault_is_that_of_the_next_tunnel,
    h.stops_only_at_a_fault⟩

/-! ## Imperative version -/

def stripTunnelsImp (size : Nat) (tunnels : List Tunnel) : Stripped := Id.run do
  let t :: rest := tunnels | return ⟨[], none⟩
  if let some fault := faultOf ⟨0, size⟩ t then return ⟨[], some fault⟩
  let r := strip (peel ⟨0, size⟩ t) rest
  return ⟨peel ⟨0, size⟩ t :: r.payloads, r.fault⟩

#guard stripTunnelsImp 10 [⟨1, 3, true⟩] = ⟨[⟨4, 0⟩], none⟩

theorem imp_eq (size : Nat) (tunnels : List Tunnel) : stripTunnelsImp size tunnels = stripTunnels size tunnels := by
  cases tunnels with
  | nil => rfl
  | cons t rest =>
    simp only [stripTunnelsImp, stripTunnels, strip]
    cases faultOf ⟨0, size⟩ t <;> rfl

end IntegerUnderflow
