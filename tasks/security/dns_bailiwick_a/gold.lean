-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DnsBailiwick

/-! ## Implementation -/

abbrev Name := List (List Char)

inductive Part | answer | authority | additional
  deriving DecidableEq, Inhabited

inductive Kind | address | alias | server
  deriving DecidableEq, Inhabited

structure Record where
  part : Part
  kind : Kind
  owner : Name
  target : Name
  ttl : Int
  deriving DecidableEq, Inhabited

structure Entry where
  position : Nat
  lifetime : Nat
  deriving DecidableEq

def Record.inside (r : Record) (zone : Name) : Bool := zone.isPrefixOf r.owner

def Record.followed (r : Record) (zone : Name) : Bool := r.part = .answer ∧ r.kind = .alias ∧ r.inside zone

def chain (zone question : Name) (reply : List Record) : Nat → List Name
  | 0 => [question]
  | hops + 1 =>
    let nearer := chain zone question reply hops
    question :: (reply.filter fun r => r.followed zone ∧ r.owner ∈ nearer).map (·.target)

def Record.delegates (r : Record) (zone : Name) (names : List Name) : Bool :=
  r.part = .authority ∧ r.kind = .server ∧ r.inside zone ∧ names.any r.owner.isPrefixOf

def keeps (zone : Name) (names : List Name) (reply : List Record) (r : Record) : Bool :=
  match r.part with
  | .answer => r.inside zone ∧ r.kind ≠ .server ∧ r.owner ∈ names
  | .authority => r.delegates zone names
  | .additional => r.inside zone ∧ r.kind = .address ∧ reply.any fun s => s.delegates zone names ∧ s.target = r.owner

/-- The limit, and the TTLs in the reply for the record's owner and kind, with negative ones as 0. -/
def limits (reply : List Record) (r : Record) : List Nat :=
  9 :: (reply.filter fun s => s.owner = r.owner ∧ s.kind = r.kind).map (·.ttl.toNat)

def entry (reply : List Record) (i : Nat) : Entry := ⟨i, (limits reply reply[i]!).min?.getD 0⟩

def cacheable (zone question : Name) (reply : List Record) : List Entry :=
  ((List.range reply.length).filter fun i => keeps zone (chain zone question reply 2) reply reply[i]!).map (entry reply)

/-! ## Tests -/

#guard cacheable [] [['a']] [⟨.answer, .address, [['b']], [], 60⟩, ⟨.answer, .alias, [['a']], [['b']], 5⟩] =
  [⟨0, 9⟩, ⟨1, 5⟩]
#guard cacheable [['z']] [['a']] [⟨.answer, .address, [['a']], [], 3⟩] = []

/-! ## Precondition -/

def Pre (_zone _question : Name) (reply : List Record) : Prop := reply.length ≤ 8

/-! ## Properties -/

/-- The question leads to the name by at most so many aliases. -/
def leadsTo (zone question : Name) (reply : List Record) : Nat → Name → Bool
  | 0, name => name = question
  | hops + 1, name => name = question ||
    reply.any fun r => r.followed zone && r.target = name && leadsTo zone question reply hops r.owner

def cached (entries : List Entry) (i : Nat) : Bool := entries.any (·.position = i)

private theorem mem_chain (zone question reply hops name) :
    name ∈ chain zone question reply hops ↔ leadsTo zone question reply hops name := by
  induction hops generalizing name with
  | zero => simp [chain, leadsTo]
  | succ hops ih =>
    simp [chain, leadsTo, ih]
    grind

private theorem chain_mentioned {zone question reply hops name} (m : name ∈ chain zone question reply (hops + 1)) :
    name ∈ question :: reply.map (·.target) :=
  ((List.filter_sublist.map _).cons_cons question).subset m

private theorem cached_iff {reply : List Record} {p : Nat → Bool} {i} (small : i < reply.length) :
    cached (((List.range reply.length).filter p).map (entry reply)) i ↔ p i := by
  simp [cached, entry]
  grind

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem stays_in_the_zone (zone question : Name) (reply : List Record) :
    ∀ e ∈ cacheable zone question reply, reply[e.position]!.inside zone := by
  refine List.forall_mem_map.2 fun i m => ?_
  have kept := (List.mem_filter.1 m).2
  show reply[i]!.inside zone
  generalize reply[i]! = r at kept
  unfold keeps at kept
  split at kept <;> simp_all [Record.delegates]

theorem only_records_of_the_reply (zone question : Name) (reply : List Record) :
    ∀ e ∈ cacheable zone question reply, e.position < reply.length :=
  List.forall_mem_map.2 fun _ m => List.mem_range.1 (List.mem_filter.1 m).1

theorem ascending (zone question : Name) (reply : List Record) :
    (cacheable zone question reply).Pairwise fun a b => a.position < b.position :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem answers_on_the_chain (zone question : Name) (reply : List Record) :
    ∀ i < reply.length, reply[i]!.part = .answer → (cached (cacheable zone question reply) i ↔
      reply[i]!.inside zone ∧ reply[i]!.kind ≠ .server ∧ leadsTo zone question reply 2 reply[i]!.owner) := by
  intro i small part
  simp only [cacheable, cached_iff small, keeps, part, mem_chain, decide_eq_true_eq]

theorem servers_above_the_chain (zone question : Name) (reply : List Record) :
    ∀ i < reply.length, reply[i]!.part = .authority → (cached (cacheable zone question reply) i ↔
      reply[i]!.kind = .server ∧ reply[i]!.inside zone ∧ ∃ name ∈ question :: reply.map (·.target),
        leadsTo zone question reply 2 name ∧ reply[i]!.owner.isPrefixOf name) := by
  intro i small part
  simp only [cacheable, cached_iff small, keeps, part, Record.delegates, decide_eq_true_eq, true_and,
    List.any_eq_true, ← mem_chain]
  exact and_congr_right fun _ => and_congr_right fun _ =>
    exists_congr fun _ => ⟨fun h => ⟨chain_mentioned h.1, h⟩, (·.2)⟩

theorem addresses_of_cached_servers (zone question : Name) (reply : List Record) :
    ∀ i < reply.length, reply[i]!.part = .additional → (cached (cacheable zone question reply) i ↔
      reply[i]!.inside zone ∧ reply[i]!.kind = .address ∧ ∃ j < reply.length,
        reply[j]!.part = .authority ∧ cached (cacheable zone question reply) j ∧
          reply[j]!.target = reply[i]!.owner) := by
  intro i small part
  rw [cacheable, cached_iff small]
  simp only [keeps.eq_def _ _ _ reply[i]!, part, decide_eq_true_eq, List.any_eq_true]
  refine and_congr_right fun _ => and_congr_right fun _ => ⟨?_, ?_⟩
  · rintro ⟨s, m, delegates, target⟩
    obtain ⟨j, valid, rfl⟩ := List.getElem_of_mem m
    rw [← getElem!_pos reply j valid] at delegates target
    have part := (of_decide_eq_true delegates).1
    exact ⟨j, valid, part, (cached_iff valid).2 (by simpa only [keeps, part] using delegates), target⟩
  · rintro ⟨j, valid, part, kept, target⟩
    exact ⟨reply[j]!, by simp [valid], by simpa only [keeps, part] using (cached_iff valid).1 kept, target⟩

theorem lives_for_the_least_ttl (zone question : Name) (reply : List Record) :
    ∀ e ∈ cacheable zone question reply, (limits reply reply[e.position]!).min? = some e.lifetime :=
  List.forall_mem_map.2 fun _ _ => rfl

/-! ## Postcondition and correctness -/

structure Post (zone question : Name) (reply : List Record) (result : List Entry) : Prop where
  stays_in_the_zone : ∀ e ∈ result, reply[e.position]!.inside zone
  only_records_of_the_reply : ∀ e ∈ result, e.position < reply.length
  ascending : result.Pairwise fun a b => a.position < b.position
  answers_on_the_chain : ∀ i < reply.length, reply[i]!.part = .answer → (cached result i ↔
    reply[i]!.inside zone ∧ reply[i]!.kind ≠ .server ∧ leadsTo zone question reply 2 reply[i]!.owner)
  servers_above_the_chain : ∀ i < reply.length, reply[i]!.part = .authority → (cached result i ↔
    reply[i]!.kind = .server ∧ reply[i]!.inside zone ∧ ∃ name ∈ question :: reply.map (·.target),
      leadsTo zone question reply 2 name ∧ reply[i]!.owner.isPrefixOf name)
  addresses_of_cached_servers : ∀ i < reply.length, reply[i]!.part = .additional → (cached result i ↔
    reply[i]!.inside zone ∧ reply[i]!.kind = .address ∧ ∃ j < reply.length,
      reply[j]!.part = .authority ∧ cached result j ∧ reply[j]!.target = reply[i]!.owner)
  lives_for_the_least_ttl : ∀ e ∈ result, (limits reply reply[e.position]!).min? = some e.lifetime

theorem correct (zone question : Name) (reply : List Record) (_ : Pre zone question reply) :
    Post zone question reply (cacheable zone question reply) :=
  ⟨stays_in_the_zone _ _ _, only_records_of_the_reply _ _ _, ascending _ _ _, answers_on_the_chain _ _ _,
    servers_above_the_chain _ _ _, addresses_of_cached_servers _ _ _, lives_for_the_least_ttl _ _ _⟩

private theorem same_entries {zone question reply a b} (h : Post zone question reply a)
    (k : Post zone question reply b) (e : Entry) (m : e ∈ a) : e ∈ b := by
  have small := h.only_records_of_the_reply e m
  have here : cached a e.position := List.any_eq_true.2 ⟨e, m, decide_eq_true rfl⟩
  have servers {j} (valid : j < reply.length) (part) (kept : cached a j) : cached b j :=
    (k.servers_above_the_chain j valid part).2 ((h.servers_above_the_chain j valid part).1 kept)
  have there : cached b e.position := by
    cases part : reply[e.position]!.part
    · exact (k.answers_on_the_chain _ small part).2 ((h.answers_on_the_chain _ small part).1 here)
    · exact servers small part here
    · have ⟨inside, kind, j, valid, above, kept, target⟩ := (h.addresses_of_cached_servers _ small part).1 here
      exact (k.addresses_of_cached_servers _ small part).2
        ⟨inside, kind, j, valid, above, servers valid above kept, target⟩
  have ⟨other, n, position⟩ := List.any_eq_true.1 there
  have position := of_decide_eq_true position
  have least := k.lives_for_the_least_ttl other n
  rw [position, h.lives_for_the_least_ttl e m] at least
  have same : other = e := by
    show Entry.mk other.position other.lifetime = ⟨e.position, e.lifetime⟩
    rw [position, Option.some.inj least]
  exact same ▸ n

theorem unique (zone question : Name) (reply : List Record) (result : List Entry) (valid : Pre zone question reply)
    (h : Post zone question reply result) : result = cacheable zone question reply :=
  have k := correct zone question reply valid
  sorted_ext (fun _ _ => Nat.lt_asymm) h.ascending k.ascending fun e => ⟨same_entries h k e, same_entries k h e⟩

/-! ## Imperative version -/

def cacheableImp (zone question : Name) (reply : List Record) : List Entry := Id.run do
  let names := chain zone question reply 2
  let mut entries : List Entry := []
  for i in (List.range reply.length).filter fun i => keeps zone names reply reply[i]! do
    entries := entries ++ [entry reply i]
  return entries

#guard cacheableImp [] [] [⟨.authority, .server, [], [['b']], -1⟩] = [⟨0, 0⟩]

theorem imp_eq (zone question : Name) (reply : List Record) :
    cacheableImp zone question reply = cacheable zone question reply := by
  simp [cacheableImp, cacheable, ← List.flatMap_def, ← List.map_eq_flatMap]

end DnsBailiwick
