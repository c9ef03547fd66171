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
  else if outer.length < t.padding then some .badPadding
  else none

def peel (outer : Span) (t : Tunnel) : Span :=
  ⟨(outer.offset + t.header) % 65536, (outer.length - t.framing + 65536 - t.padding) % 65536⟩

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

/-- The inner tunnel's padding fits in its bytes but not beside its framing, so its payload gets the length 65535. -/
theorem insecure : ∃ (size : Nat) (tunnels : List Tunnel), Pre size tunnels ∧
    ¬ ∀ s ∈ (stripTunnels size tunnels).payloads, s.offset + s.length ≤ size :=
  ⟨9, [⟨0, 0, false⟩, ⟨0, 4, false⟩], by unfold Pre; decide⟩

theorem checked_lengths_may_wrap (size : Nat) (tunnels : List Tunnel) :
    ∀ l ∈ layers ⟨0, size⟩ tunnels (stripTunnels size tunnels).payloads,
      faultOf l.outer l.tunnel = none ∧ l.inner = peel l.outer l.tunnel :=
  ((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).1

theorem fault_is_that_of_the_next_tunnel (size : Nat) (tunnels : List Tunnel) :
    let r := (stripTunnels size tunnels)
    r.fault = tunnels[r.payloads.length]?.bind (faultOf (r.payloads.getLastD ⟨0, size⟩)) :=
  ((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).2.1

theorem stops_only_at_a_fault (size : Nat) (tunnels : List Tunnel) :
    (stripTunnels size tunnels).fault = none → (stripTunnels size tunnels).payloads.length = tunnels.length :=
  ((strip_iff tunnels ⟨0, size⟩ _ _).1 rfl).2.2

/-! ## Postcondition and correctness -/

structure Post (size : Nat) (tunnels : List Tunnel) (result : Stripped) : Prop where
  checked_lengths_may_wrap :
    ∀ l ∈ layers ⟨0, size⟩ tunnels result.payloads,
      faultOf l.outer l.tunnel = none ∧ l.inner = peel l.outer l.tunnel
  fault_is_that_of_the_next_tunnel :
    let r := result
    r.fault = tunnels[r.payloads.length]?.bind (faultOf (r.payloads.getLastD ⟨0, size⟩))
  stops_only_at_a_fault :
    result.fault = none → result.payloads.length = tunnels.length

theorem correct (size : Nat) (tunnels : List Tunnel) (_ : Pre size tunnels) :
    Post size tunnels (stripTunnels size tunnels) :=
  ⟨checked_lengths_may_wrap size tunnels,
    fault_is_that_of_the_next_tunnel size tunnels,
    stops_only_at_a_fault size tunnels⟩

theorem unique (size : Nat) (tunnels : List Tunnel) (result : Stripped)
    (_ : Pre size tunnels) (h : Post size tunnels result) :
    result = stripTunnels size tunnels := Eq.symm <| (strip_iff tunnels ⟨0, size⟩ result.payloads result.fault).2
  ⟨h.checked_lengths_may_wrap, h.fault_is_that_of_the_next_tunnel,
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
