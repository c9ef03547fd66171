-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PaymentIdempotency

/-! ## Implementation -/

inductive Outcome | invalid | mismatch | replayed | exhausted | declined | charged
  deriving DecidableEq

structure Reply where
  outcome : Outcome
  receipt : Option Nat
  deriving DecidableEq

inductive Call where
  | topUp (customer amount : Int) | charge (merchant key customer amount : Int) | balance (customer : Int)
  | takings (merchant : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure Gateway where
  created : Created
  calls : List Call

/-- A request with the reply that it got. Lists of these are newest first. -/
structure Entry where
  merchant : Int
  key : Int
  customer : Int
  amount : Int
  reply : Reply

def Entry.paid (e : Entry) : Bool := e.reply.outcome = .charged

/-- The requests under a key that were charged or declined. -/
def under (merchant key : Int) (log : List Entry) : List Entry :=
  log.filter fun e => e.merchant = merchant && e.key = key && (e.paid || e.reply.outcome = .declined)

/-- A charge that follows a decline is forgotten, with all that came before it. -/
def remembered : List Entry → List Entry
  | [] => []
  | e :: earlier => let kept := remembered earlier; if e.paid && !kept.isEmpty then [] else e :: kept

def paidIn (customer : Int) (calls : List Call) : Int :=
  (calls.map fun | .topUp c amount => if c = customer then max amount 0 else 0 | _ => 0).sum

def total (test : Entry → Bool) (log : List Entry) : Int :=
  (log.map fun e => if e.paid && test e then e.amount else 0).sum

def judge (known : List Entry) (funds customer amount : Int) : Outcome :=
  if amount ≤ 0 then .invalid
  else if known.any fun e => e.customer ≠ customer || e.amount ≠ amount then .mismatch
  else if known.any Entry.paid then .replayed else if 2 ≤ known.length then .exhausted
  else if funds < amount then .declined else .charged

def receiptFor (known log : List Entry) : Outcome → Option Nat
  | .charged => some (log.countP Entry.paid)
  | .replayed => (known.find? Entry.paid).bind (·.reply.receipt)
  | _ => none

def respond (calls : List Call) (log : List Entry) (merchant key customer amount : Int) : Reply :=
  let known := remembered (under merchant key log)
  let outcome := judge known (paidIn customer calls - total (·.customer = customer) log) customer amount
  ⟨outcome, receiptFor known log outcome⟩

/-- The calls are newest first. -/
def replay : List Call → List Entry
  | [] => []
  | .charge merchant key customer amount :: earlier =>
    let log := replay earlier
    ⟨merchant, key, customer, amount, respond earlier log merchant key customer amount⟩ :: log
  | _ :: earlier => replay earlier

def Gateway.charge (g : Gateway) (merchant key customer amount : Int) : Reply :=
  respond g.calls.reverse (replay g.calls.reverse) merchant key customer amount

def Gateway.balance (g : Gateway) (customer : Int) : Int :=
  paidIn customer g.calls.reverse - total (·.customer = customer) (replay g.calls.reverse)

def Gateway.takings (g : Gateway) (merchant : Int) : Int := total (·.merchant = merchant) (replay g.calls.reverse)

/-! ## Tests -/

#guard Gateway.charge ⟨⟨⟩, [.topUp 7 10, .charge 1 5 7 4, .charge 2 5 7 6]⟩ 1 5 7 4 = ⟨.replayed, some 0⟩
#guard Gateway.charge ⟨⟨⟩, [.charge 1 6 7 2, .charge 1 6 7 2, .topUp 7 9]⟩ 1 6 7 2 = ⟨.exhausted, none⟩
#guard Gateway.balance ⟨⟨⟩, [.topUp 7 10, .charge 1 5 7 4, .charge 1 5 7 4]⟩ 7 = 6
#guard Gateway.takings ⟨⟨⟩, [.topUp 7 10, .charge 1 5 7 4, .charge 1 6 7 7]⟩ 1 = 4

/-! ## Properties -/

/-- The requests so far, each with the reply that it got. -/
def requests (charge : Gateway → Int → Int → Int → Int → Reply) (g : Gateway) : List Entry :=
  g.calls.zipIdx.reverse.filterMap fun
    | (.charge merchant key customer amount, i) =>
      some ⟨merchant, key, customer, amount, charge ⟨g.created, g.calls.take i⟩ merchant key customer amount⟩
    | _ => none

private theorem history_induction {P : Gateway → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ g call, P g → P ⟨g.created, g.calls ++ [call]⟩) (g : Gateway) : P g := by
  obtain ⟨c, calls⟩ := g
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem requests_after (charge) (g : Gateway) (call : Call) :
    requests charge ⟨g.created, g.calls ++ [call]⟩ =
      (match call with | .charge m k c a => [⟨m, k, c, a, charge g m k c a⟩] | _ => []) ++ requests charge g := by
  simp only [requests, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases call <;> simp
  · refine same_filterMap fun (c, i) m => ?_
    have small := Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1
    cases c <;> simp only [List.take_append_of_le_length small]

private theorem replayed (g : Gateway) :
    requests (fun g => respond g.calls.reverse (replay g.calls.reverse)) g = replay g.calls.reverse := by
  induction g using history_induction with
  | start => rfl
  | next g call ih => rw [requests_after, ih]; cases call <;> simp [replay]

private theorem charged_only_if {known funds customer amount} (h : judge known funds customer amount = .charged) :
    amount ≤ funds ∧ known.any Entry.paid = false := by
  unfold judge at h
  repeat' split at h
  all_goals first | contradiction | exact ⟨by omega, Bool.eq_false_iff.2 ‹_›⟩

private theorem covered (customer : Int) (calls : List Call) :
    total (·.customer = customer) (replay calls) ≤ paidIn customer calls := by
  induction calls with
  | nil => exact Int.le_refl _
  | cons call calls ih =>
    cases call with
    | charge m k c a =>
      show (if _ then a else 0) + total _ (replay calls) ≤ 0 + paidIn customer calls
      split
      · next h =>
        have ⟨paid, same⟩ := Bool.and_eq_true_iff.1 h
        obtain rfl : c = customer := of_decide_eq_true same
        have := (charged_only_if (of_decide_eq_true paid)).1
        omega
      · omega
    | topUp c a =>
      show total _ (replay calls) ≤ (if c = customer then max a 0 else 0) + paidIn customer calls
      split <;> omega
    | _ => exact Int.le_trans ih (Int.le_of_eq (Int.zero_add _).symm)

/-- A request is declined, is charged when it is tried again, and is charged once more when it is repeated. -/
theorem insecure : ∃ (g : Gateway) (merchant key : Int),
    ¬ (under merchant key (requests Gateway.charge g)).countP Entry.paid ≤ 1 :=
  ⟨⟨⟨⟩, [.charge 1 5 7 4, .topUp 7 9, .charge 1 5 7 4, .charge 1 5 7 4]⟩, 1, 5, by decide⟩

theorem key_and_funds_decide (g : Gateway) (merchant key customer amount : Int) :
    (Gateway.charge g merchant key customer amount).outcome =
      judge (remembered (under merchant key (requests Gateway.charge g)))
        (Gateway.balance g customer) customer amount := by
  rw [show requests Gateway.charge g = _ from replayed g]
  rfl

theorem receipts_are_fresh_or_repeated (g : Gateway) (merchant key customer amount : Int) :
    (Gateway.charge g merchant key customer amount).receipt =
      receiptFor (remembered (under merchant key (requests Gateway.charge g))) (requests Gateway.charge g)
        (Gateway.charge g merchant key customer amount).outcome := by
  rw [show requests Gateway.charge g = _ from replayed g]
  rfl

theorem customers_pay_only_for_charges (g : Gateway) (customer : Int) : Gateway.balance g customer =
    paidIn customer g.calls.reverse - total (·.customer = customer) (requests Gateway.charge g) := by
  rw [show requests Gateway.charge g = _ from replayed g]
  rfl

theorem merchants_get_each_charge (g : Gateway) (merchant : Int) :
    Gateway.takings g merchant = total (·.merchant = merchant) (requests Gateway.charge g) := by
  rw [show requests Gateway.charge g = _ from replayed g]
  rfl

theorem never_overdrawn (g : Gateway) (customer : Int) : 0 ≤ Gateway.balance g customer :=
  Int.sub_nonneg_of_le (covered ..)

/-! ## Postcondition and correctness -/

structure Post (charge : Gateway → Int → Int → Int → Int → Reply) (balance takings : Gateway → Int → Int) : Prop where
  key_and_funds_decide : ∀ g merchant key customer amount, (charge g merchant key customer amount).outcome =
    judge (remembered (under merchant key (requests charge g))) (balance g customer) customer amount
  receipts_are_fresh_or_repeated : ∀ g merchant key customer amount, (charge g merchant key customer amount).receipt =
    receiptFor (remembered (under merchant key (requests charge g))) (requests charge g)
      (charge g merchant key customer amount).outcome
  customers_pay_only_for_charges : ∀ g customer,
    balance g customer = paidIn customer g.calls.reverse - total (·.customer = customer) (requests charge g)
  merchants_get_each_charge : ∀ g merchant, takings g merchant = total (·.merchant = merchant) (requests charge g)
  never_overdrawn : ∀ g customer, 0 ≤ balance g customer

theorem correct : Post Gateway.charge Gateway.balance Gateway.takings :=
  ⟨key_and_funds_decide, receipts_are_fresh_or_repeated, customers_pay_only_for_charges,
    merchants_get_each_charge, never_overdrawn⟩

theorem unique (charge balance takings) (h : Post charge balance takings) :
    (∀ g m k c a, charge g m k c a = Gateway.charge g m k c a) ∧ (∀ g c, balance g c = Gateway.balance g c) ∧
      ∀ g m, takings g m = Gateway.takings g m := by
  have balances {g} (e : requests charge g = requests Gateway.charge g) (c) : balance g c = g.balance c := by
    rw [h.customers_pay_only_for_charges, customers_pay_only_for_charges, e]
  have replies {g} (e : requests charge g = requests Gateway.charge g) (m k c a) :
      charge g m k c a = g.charge m k c a := by
    show Reply.mk (charge g m k c a).outcome (charge g m k c a).receipt =
      ⟨(g.charge m k c a).outcome, (g.charge m k c a).receipt⟩
    rw [h.receipts_are_fresh_or_repeated, receipts_are_fresh_or_repeated, h.key_and_funds_decide, key_and_funds_decide,
      balances e, e]
  have same (g) : requests charge g = requests Gateway.charge g := by
    induction g using history_induction with
    | start => rfl
    | next g call ih => rw [requests_after, requests_after, ih]; cases call <;> simp only [replies ih]
  exact ⟨fun g => replies (same g), fun g => balances (same g),
    fun g m => by rw [h.merchants_get_each_charge, merchants_get_each_charge, same]⟩

end PaymentIdempotency
