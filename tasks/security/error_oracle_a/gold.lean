-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ErrorOracle

/-! ## Implementation -/

inductive Form | signUp | reset
  deriving DecidableEq, Inhabited

inductive Standing | unverified | active | locked
  deriving DecidableEq

inductive Reply | checkInbox | malformed | slowDown
  deriving DecidableEq, Inhabited

inductive Mail | confirmAddress | alreadyRegistered | resetLink | noAccount
  deriving DecidableEq

structure Request where
  form : Form
  address : List Char
  time : Int
  deriving DecidableEq, Inhabited

structure Response where
  reply : Reply
  mail : Option Mail
  deriving DecidableEq, Inhabited

abbrev Accounts := List (List Char × Standing)

def Request.wellFormed (r : Request) : Bool := !r.address.isEmpty && !r.address.contains ' '

def overLimit (requests : List Request) (i : Nat) : Bool :=
  2 ≤ (requests.take i).countP fun old => old.address = requests[i]!.address ∧ (requests[i]!.time - old.time).natAbs < 10

/-- The standing of the address of request `i`, just before that request. -/
def standingAt (accounts : Accounts) (requests : List Request) (i : Nat) : Option Standing :=
  let opened := (List.range i).any fun j =>
    requests[j]!.form = .signUp && requests[j]!.address = requests[i]!.address && !overLimit requests j
  (accounts.lookup requests[i]!.address).or (if opened then some .unverified else none)

def mailFor : Option Standing → Form → Option Mail
  | some .locked, _ => none
  | some .active, .reset => some .resetLink
  | some .active, .signUp => some .alreadyRegistered
  | none, .reset => some .noAccount
  | _, _ => some .confirmAddress

def respond (accounts : Accounts) (requests : List Request) (i : Nat) : Response :=
  if !requests[i]!.wellFormed then ⟨.malformed, none⟩
  else if overLimit requests i then ⟨.slowDown, none⟩
  else ⟨.checkInbox, mailFor (standingAt accounts requests i) requests[i]!.form⟩

def serve (accounts : Accounts) (requests : List Request) : List Response :=
  (List.range requests.length).map (respond accounts requests)

/-! ## Tests -/

#guard serve [(['a'], .active)] [⟨.reset, ['a'], 0⟩, ⟨.signUp, ['a'], 1⟩, ⟨.reset, ['a'], 2⟩] =
  [⟨.checkInbox, some .resetLink⟩, ⟨.checkInbox, some .alreadyRegistered⟩, ⟨.slowDown, none⟩]
#guard serve [] [⟨.signUp, ['n'], 0⟩, ⟨.reset, ['n'], 1⟩, ⟨.reset, [], 2⟩] =
  [⟨.checkInbox, some .confirmAddress⟩, ⟨.checkInbox, some .confirmAddress⟩, ⟨.malformed, none⟩]

/-! ## Precondition -/

def Pre (_accounts : Accounts) (requests : List Request) : Prop := requests.length ≤ 8

/-! ## Properties -/

private theorem at_index {n i : Nat} (f : Nat → Response) (h : i < n) : ((List.range n).map f)[i]! = f i := by
  simp [h]

theorem replies_reveal_nothing (accounts others : Accounts) (requests : List Request) :
    (serve accounts requests).map (·.reply) = (serve others requests).map (·.reply) := by
  simp only [serve, List.map_map, Function.comp_def, respond, apply_ite Response.reply]

theorem answers_each_request (accounts : Accounts) (requests : List Request) :
    (serve accounts requests).length = requests.length := by
  simp [serve]

theorem malformed_iff (accounts : Accounts) (requests : List Request) :
    ∀ i < requests.length, (serve accounts requests)[i]!.reply = .malformed ↔ requests[i]!.wellFormed = false := by
  intro i lt
  rw [serve, at_index _ lt, respond]
  generalize requests[i]! = r
  grind

theorem slows_down_iff (accounts : Accounts) (requests : List Request) :
    ∀ i < requests.length, (serve accounts requests)[i]!.reply = .slowDown ↔
      requests[i]!.wellFormed ∧ overLimit requests i := by
  intro i lt
  rw [serve, at_index _ lt, respond]
  generalize requests[i]! = r
  grind

theorem refusals_send_no_mail (accounts : Accounts) (requests : List Request) :
    ∀ r ∈ serve accounts requests, r.reply ≠ .checkInbox → r.mail = none := by
  refine List.forall_mem_map.2 fun i _ => ?_
  rw [respond]
  generalize requests[i]! = r
  grind

theorem mail_suits_the_standing (accounts : Accounts) (requests : List Request) :
    ∀ i < requests.length, (serve accounts requests)[i]!.reply = .checkInbox →
      (serve accounts requests)[i]!.mail = mailFor (standingAt accounts requests i) requests[i]!.form := by
  intro i lt
  rw [serve, at_index _ lt, respond]
  generalize requests[i]! = r
  grind

/-! ## Postcondition and correctness -/

structure Post (f : Accounts → List Request → List Response) : Prop where
  replies_reveal_nothing : ∀ accounts others requests,
    (f accounts requests).map (·.reply) = (f others requests).map (·.reply)
  answers_each_request : ∀ accounts requests, (f accounts requests).length = requests.length
  malformed_iff : ∀ accounts (requests : List Request),
    ∀ i < requests.length, (f accounts requests)[i]!.reply = .malformed ↔ requests[i]!.wellFormed = false
  slows_down_iff : ∀ (accounts : Accounts) (requests : List Request),
    ∀ i < requests.length, (f accounts requests)[i]!.reply = .slowDown ↔
      requests[i]!.wellFormed ∧ overLimit requests i
  refusals_send_no_mail : ∀ accounts requests, ∀ r ∈ f accounts requests, r.reply ≠ .checkInbox → r.mail = none
  mail_suits_the_standing : ∀ accounts (requests : List Request),
    ∀ i < requests.length, (f accounts requests)[i]!.reply = .checkInbox →
      (f accounts requests)[i]!.mail = mailFor (standingAt accounts requests i) requests[i]!.form

theorem correct : Post serve :=
  ⟨replies_reveal_nothing, answers_each_request, malformed_iff, slows_down_iff, refusals_send_no_mail,
    mail_suits_the_standing⟩

private theorem same_response {a b : Response} {mail} (malformed : a.reply = .malformed ↔ b.reply = .malformed)
    (slow : a.reply = .slowDown ↔ b.reply = .slowDown) (p : a.reply ≠ .checkInbox → a.mail = none)
    (q : b.reply ≠ .checkInbox → b.mail = none) (r : a.reply = .checkInbox → a.mail = mail)
    (s : b.reply = .checkInbox → b.mail = mail) : a = b := by
  rcases a with ⟨_ | _ | _, _⟩ <;> rcases b with ⟨_ | _ | _, _⟩ <;> simp_all

theorem unique (f : Accounts → List Request → List Response) (h : Post f) :
    ∀ accounts requests, Pre accounts requests → f accounts requests = serve accounts requests := by
  intro accounts requests _
  refine List.ext_getElem (by rw [h.answers_each_request, answers_each_request]) fun i u v => ?_
  have lt := answers_each_request accounts requests ▸ v
  have p := h.refusals_send_no_mail accounts requests _ (List.getElem_mem u)
  have q := refusals_send_no_mail accounts requests _ (List.getElem_mem v)
  rw [← getElem!_pos (f accounts requests) i u] at p ⊢
  rw [← getElem!_pos (serve accounts requests) i v] at q ⊢
  exact same_response ((h.malformed_iff _ _ i lt).trans (malformed_iff _ _ i lt).symm)
    ((h.slows_down_iff _ _ i lt).trans (slows_down_iff _ _ i lt).symm) p q (h.mail_suits_the_standing _ _ i lt)
    (mail_suits_the_standing _ _ i lt)

/-! ## Imperative version -/

def serveImp (accounts : Accounts) (requests : List Request) : List Response := Id.run do
  let mut responses : List Response := []
  for i in List.range requests.length do
    responses := responses ++ [respond accounts requests i]
  return responses

#guard serveImp [] [⟨.reset, ['n'], 0⟩] = [⟨.checkInbox, some .noAccount⟩]

theorem imp_eq (accounts : Accounts) (requests : List Request) : serveImp accounts requests = serve accounts requests := by
  simp [serveImp, serve, ← List.flatMap_def, ← List.map_eq_flatMap]

end ErrorOracle
