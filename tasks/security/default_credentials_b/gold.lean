-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DefaultCredentials

/-! ## Implementation -/

inductive Address | loopback | «private» | «public»
  deriving DecidableEq

inductive Verdict | start | badPort | needsPassword
  deriving DecidableEq

structure Layer where
  address : Option Address
  port : Option Int
  password : Option (List Char)

structure Plan where
  address : Address
  port : Int
  password : List Char
  verdict : Verdict
  deriving DecidableEq

def published : List Char := ['a', 'd', 'm', 'i', 'n']

def merge (below above : Layer) : Layer :=
  ⟨above.address.or below.address, above.port.or below.port, above.password.or below.password⟩

def portOf (given : Option Int) : Int := (given.filter (· ≠ 0)).getD 80

def passwordOf (given : Option (List Char)) : List Char := (given.filter (· ≠ [])).getD published

def judge (address : Address) (port : Int) (password : List Char) : Verdict :=
  if port < 1 ∨ 65535 < port then .badPort
  else if address = .public ∧ password = published then .needsPassword else .start

def settle (m : Layer) : Plan :=
  ⟨m.address.getD .loopback, portOf m.port, passwordOf m.password,
    judge (m.address.getD .loopback) (portOf m.port) (passwordOf m.password)⟩

def planStartup (layers : List Layer) : Plan := settle (layers.foldl merge ⟨none, none, none⟩)

/-! ## Tests -/

#guard planStartup [⟨none, some 8, some ['k']⟩, ⟨some .public, none, none⟩] = ⟨.public, 8, ['k'], .start⟩
#guard planStartup [⟨some .public, some 0, none⟩] = ⟨.public, 80, published, .needsPassword⟩

/-! ## Precondition -/

def Pre (_layers : List Layer) : Prop := True

/-! ## Properties -/

def Plan.exposed (p : Plan) : Bool := p.verdict = .start && p.address = .public && p.password = published

private theorem merged (layers : List Layer) : layers.foldl merge ⟨none, none, none⟩ =
    ⟨(layers.filterMap (·.address)).getLast?, (layers.filterMap (·.port)).getLast?,
      (layers.filterMap (·.password)).getLast?⟩ := by
  rw [← List.foldr_reverse]
  simp only [List.getLast?_filterMap]
  induction layers.reverse with
  | nil => rfl
  | cons layer rest ih =>
    rw [List.foldr_cons, ih]
    rcases layer with ⟨_ | _, _ | _, _ | _⟩ <;> rfl

theorem never_public_with_the_default (layers : List Layer) :
    (planStartup layers).exposed = false := by
  simp only [planStartup, settle, Plan.exposed, judge]
  grind

theorem last_address_counts (layers : List Layer) :
    (planStartup layers).address = (layers.filterMap (·.address)).getLast?.getD .loopback := by
  rw [planStartup, merged]
  rfl

theorem last_port_counts (layers : List Layer) :
    (planStartup layers).port = portOf (layers.filterMap (·.port)).getLast? := by
  rw [planStartup, merged]
  rfl

theorem last_password_counts (layers : List Layer) :
    (planStartup layers).password = passwordOf (layers.filterMap (·.password)).getLast? := by
  rw [planStartup, merged]
  rfl

theorem judges_the_password_in_force (layers : List Layer) :
    (planStartup layers).verdict = judge (planStartup layers).address (planStartup layers).port
      (planStartup layers).password := by
  rw [planStartup, merged]
  rfl

/-! ## Postcondition and correctness -/

structure Post (layers : List Layer) (result : Plan) : Prop where
  never_public_with_the_default :
    result.exposed = false
  last_address_counts :
    result.address = (layers.filterMap (·.address)).getLast?.getD .loopback
  last_port_counts :
    result.port = portOf (layers.filterMap (·.port)).getLast?
  last_password_counts :
    result.password = passwordOf (layers.filterMap (·.password)).getLast?
  judges_the_password_in_force :
    result.verdict = judge result.address result.port
      result.password

theorem correct (layers : List Layer) (_ : Pre layers) :
    Post layers (planStartup layers) :=
  ⟨never_public_with_the_default layers, last_address_counts layers, last_port_counts layers,
      last_password_counts layers, judges_the_password_in_force layers⟩

theorem unique (layers : List Layer) (result : Plan)
    (valid : Pre layers) (h : Post layers result) :
    result = planStartup layers := by
  have k := correct layers valid
  generalize planStartup layers = other at k
  show Plan.mk result.address result.port result.password result.verdict =
    ⟨other.address, other.port, other.password, other.verdict⟩
  rw [h.judges_the_password_in_force, k.judges_the_password_in_force, h.last_address_counts, k.last_address_counts,
    h.last_port_counts, k.last_port_counts, h.last_password_counts, k.last_password_counts]

/-! ## Imperative version -/

def planStartupImp (layers : List Layer) : Plan := Id.run do
  let mut settings : Layer := ⟨none, none, none⟩
  for layer in layers do
    settings := merge settings layer
  return settle settings

#guard planStartupImp [] = ⟨.loopback, 80, published, .start⟩

theorem imp_eq (layers : List Layer) :
    planStartupImp layers = planStartup layers := by
  simp [planStartupImp, planStartup]

end DefaultCredentials
