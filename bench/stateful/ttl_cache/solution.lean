namespace TTLCache

structure Entry where
  key : String
  value : Int
  expires : Int
  reads : Nat

/-- Entries are kept least recently used first. -/
structure Cache where
  cap : Int
  ttl : Int
  clock : Int := 0
  entries : List Entry := []
  hits : Nat := 0
  misses : Nat := 0
  evictions : Nat := 0

def live (c : Cache) (now : Int) : List Entry := c.entries.filter (now < ·.expires)
def others (c : Cache) (k : String) (now : Int) : List Entry := (live c now).filter (·.key != k)
def evict (l : List Entry) : List Entry := if l.any (·.reads < 2) then l.eraseP (·.reads < 2) else l.tail

def new (capacity ttl : Int) : Except Unit Cache :=
  if capacity < 1 ∨ ttl < 1 then .error () else .ok { cap := capacity, ttl }
def stats (c : Cache) : List (String × Nat) := [("hits", c.hits), ("misses", c.misses), ("evictions", c.evictions)]
def put (c : Cache) (key : String) (value now : Int) (ttl : Option Int) : Except Unit Cache :=
  if ttl.getD c.ttl < 1 ∨ now < c.clock then .error () else
  let e : Entry := ⟨key, value, now + ttl.getD c.ttl, 0⟩
  let l := others c key now
  if l.length < c.cap then .ok { c with clock := now, entries := l ++ [e] }
  else .ok { c with clock := now, entries := evict l ++ [e], evictions := c.evictions + 1 }
def get (c : Cache) (key : String) (now : Int) (default : Option Int) : Cache × Except Unit (Option Int) :=
  if now < c.clock then (c, .error ()) else
  match (live c now).find? (·.key == key) with
  | none => ({ c with clock := now, entries := live c now, misses := c.misses + 1 }, .ok default)
  | some e => ({ c with clock := now, entries := others c key now ++ [{ e with reads := e.reads + 1 }], hits := c.hits + 1 }, .ok (some e.value))
def delete (c : Cache) (key : String) (now : Int) : Except Unit (Cache × Bool) :=
  if now < c.clock then .error ()
  else .ok ({ c with clock := now, entries := others c key now }, (live c now).any (·.key == key))
def liveKeys (c : Cache) (now : Int) : Except Unit (Cache × Array String) :=
  if now < c.clock then .error ()
  else .ok ({ c with clock := now, entries := live c now }, ((live c now).map (·.key)).toArray)

#guard (do let c ← new 1 5; let c ← put c "a" 7 0 none; (get c "a" 4 none).2).toOption == some (some 7)
#guard (do let c ← new 1 5; let c ← put c "a" 7 0 none; let c := (get c "a" 0 none).1; let c := (get c "a" 0 none).1; let c ← put c "b" 8 0 none; let r ← liveKeys c 0; pure r.2 : Except Unit _).toOption == some #["b"]

/-- Capacity and ttl must be positive. -/
theorem new_bad (n t : Int) (h : n < 1 ∨ t < 1) : new n t = .error () := by simp only [new, if_pos h]
/-- A new cache is empty, with its clock and counts at zero. -/
theorem new_ok (n t : Int) (h : 1 ≤ n) (k : 1 ≤ t) : new n t = .ok { cap := n, ttl := t } := by
  unfold new; rw [if_neg (by omega)]
/-- The stats are the three counts under their names. -/
theorem stats_eq (c : Cache) : stats c = [("hits", c.hits), ("misses", c.misses), ("evictions", c.evictions)] := rfl
/-- Every call refuses a time earlier than one already seen. -/
theorem backwards (c : Cache) (k v now d) (h : now < c.clock) :
    put c k v now d = .error () ∧ get c k now d = (c, .error ()) ∧
    delete c k now = .error () ∧ liveKeys c now = .error () := by simp [put, get, delete, liveKeys, h]
/-- A lifetime below one is refused. -/
theorem put_bad (c : Cache) (k v now) (t : Option Int) (h : t.getD c.ttl < 1) : put c k v now t = .error () := by
  simp [put, h]
/-- `c'` has the settings of `c`, the clock `now`, and so many more hits, misses and evictions. -/
def Step (c c' : Cache) (now : Int) (h m e : Nat) : Prop :=
  c'.cap = c.cap ∧ c'.ttl = c.ttl ∧ c'.clock = now ∧
    c'.hits = c.hits + h ∧ c'.misses = c.misses + m ∧ c'.evictions = c.evictions + e

/-- When the other live entries leave room, put evicts none and stores the value as most recent. -/
theorem put_room (c : Cache) (k v now) (t : Option Int) (h : 1 ≤ t.getD c.ttl) (n : c.clock ≤ now)
    (r : (others c k now).length < c.cap) :
    ∃ c', put c k v now t = .ok c' ∧ Step c c' now 0 0 0 ∧ c'.entries = others c k now ++ [⟨k, v, now + t.getD c.ttl, 0⟩] := by
  unfold put; rw [if_neg (by omega)]; simp [r, Step]
/-- Without room, put evicts the least recent entry that is not hot, or the least recent if all are. -/
theorem put_evicts (c : Cache) (k v now) (t : Option Int) (h : 1 ≤ t.getD c.ttl) (n : c.clock ≤ now)
    (r : c.cap ≤ (others c k now).length) :
    ∃ c', put c k v now t = .ok c' ∧ Step c c' now 0 0 1 ∧ c'.entries = evict (others c k now) ++ [⟨k, v, now + t.getD c.ttl, 0⟩] := by
  unfold put; rw [if_neg (by omega)]; simp [Int.not_lt.2 r, Step]
/-- A key with no live entry gives the default and counts a miss. -/
theorem get_miss (c : Cache) (k now d) (n : c.clock ≤ now) (m : (live c now).find? (·.key == k) = none) :
    ∃ c', get c k now d = (c', .ok d) ∧ Step c c' now 0 1 0 ∧ c'.entries = live c now := by
  simp only [get, if_neg (Int.not_lt.2 n), m]; simp [Step]
/-- A hit returns the value, counts a read and renews recency but not expiry. -/
theorem get_hit (c : Cache) (k now d e) (n : c.clock ≤ now) (m : (live c now).find? (·.key == k) = some e) :
    get c k now d = ({ c with clock := now, entries := others c k now ++ [{ e with reads := e.reads + 1 }], hits := c.hits + 1 }, .ok (some e.value)) := by
  simp only [get, if_neg (Int.not_lt.2 n), m]
/-- Delete removes the key and reports whether it was live. -/
theorem delete_ok (c : Cache) (k now) (n : c.clock ≤ now) :
    ∃ c' b, delete c k now = .ok (c', b) ∧ Step c c' now 0 0 0 ∧ c'.entries = others c k now ∧
      (b = true ↔ ∃ e ∈ live c now, e.key = k) := by
  simp only [delete, if_neg (Int.not_lt.2 n)]; exact ⟨_, _, rfl, by simp [Step]⟩
/-- The live keys are the unexpired ones, least recently used first. -/
theorem liveKeys_ok (c : Cache) (now) (n : c.clock ≤ now) :
    ∃ c' ks, liveKeys c now = .ok (c', ks) ∧ Step c c' now 0 0 0 ∧ c'.entries = live c now ∧
      ks.toList = c'.entries.map (·.key) := by
  simp only [liveKeys, if_neg (Int.not_lt.2 n)]; exact ⟨_, _, rfl, by simp [Step]⟩

end TTLCache
