/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open TTLCache

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_TTLCache_init : Int → Int → Except Unit Cache)
    (f_TTLCache_stats : Cache → List (String × Nat))
    (f_TTLCache_put : Cache → String → Int → Int → Option Int → Except Unit Cache)
    (f_TTLCache_get : Cache → String → Int → Option Int → Cache × Except Unit (Option Int))
    (f_TTLCache_delete : Cache → String → Int → Except Unit (Cache × Bool))
    (f_TTLCache_live_keys : Cache → Int → Except Unit (Cache × Array String)) : Prop where
  new_bad : ∀ (n t : Int), n < 1 ∨ t < 1 → f_TTLCache_init n t = Except.error ()
  new_ok : ∀ (n t : Int), 1 ≤ n → 1 ≤ t → f_TTLCache_init n t = Except.ok { cap := n, ttl := t }
  stats_eq : ∀ (c : Cache), f_TTLCache_stats c = [("hits", c.hits), ("misses", c.misses), ("evictions", c.evictions)]
  backwards : ∀ (c : Cache) (k : String) (v now : Int) (d : Option Int),
      now < c.clock →
        f_TTLCache_put c k v now d = Except.error () ∧
          f_TTLCache_get c k now d = (c, Except.error ()) ∧
            f_TTLCache_delete c k now = Except.error () ∧ f_TTLCache_live_keys c now = Except.error ()
  put_bad : ∀ (c : Cache) (k : String) (v now : Int) (t : Option Int),
      t.getD c.ttl < 1 → f_TTLCache_put c k v now t = Except.error ()
  put_room : ∀ (c : Cache) (k : String) (v now : Int) (t : Option Int),
      1 ≤ t.getD c.ttl →
        c.clock ≤ now →
          (↑(others c k now).length : Int) < c.cap →
            ∃ (c' : Cache),
              f_TTLCache_put c k v now t = Except.ok c' ∧
                Step c c' now 0 0 0 ∧
                  c'.entries =
                    others c k now ++ [{ key := k, value := v, expires := now + t.getD c.ttl, reads := 0 }]
  put_evicts : ∀ (c : Cache) (k : String) (v now : Int) (t : Option Int),
      1 ≤ t.getD c.ttl →
        c.clock ≤ now →
          c.cap ≤ (↑(others c k now).length : Int) →
            ∃ (c' : Cache),
              f_TTLCache_put c k v now t = Except.ok c' ∧
                Step c c' now 0 0 1 ∧
                  c'.entries =
                    evict (others c k now) ++
                      [{ key := k, value := v, expires := now + t.getD c.ttl, reads := 0 }]
  get_miss : ∀ (c : Cache) (k : String) (now : Int) (d : Option Int),
      c.clock ≤ now →
        List.find? (fun (x : Entry) => x.key == k) (live c now) = none →
          ∃ (c' : Cache),
            f_TTLCache_get c k now d = (c', Except.ok d) ∧ Step c c' now 0 1 0 ∧ c'.entries = live c now
  get_hit : ∀ (c : Cache) (k : String) (now : Int) (d : Option Int) (e : Entry),
      c.clock ≤ now →
        List.find? (fun (x : Entry) => x.key == k) (live c now) = some e →
          f_TTLCache_get c k now d =
            ({ cap := c.cap, ttl := c.ttl, clock := now,
                entries :=
                  others c k now ++
                    [{ key := e.key, value := e.value, expires := e.expires, reads := e.reads + 1 }],
                hits := c.hits + 1, misses := c.misses, evictions := c.evictions },
              Except.ok (some e.value))
  delete_ok : ∀ (c : Cache) (k : String) (now : Int),
      c.clock ≤ now →
        ∃ (c' : Cache),
          ∃ (b : Bool),
            f_TTLCache_delete c k now = Except.ok (c', b) ∧
              Step c c' now 0 0 0 ∧
                c'.entries = others c k now ∧ (b = true ↔ ∃ (e : Entry), e ∈ live c now ∧ e.key = k)
  liveKeys_ok : ∀ (c : Cache) (now : Int),
      c.clock ≤ now →
        ∃ (c' : Cache),
          ∃ (ks : Array String),
            f_TTLCache_live_keys c now = Except.ok (c', ks) ∧
              Step c c' now 0 0 0 ∧
                c'.entries = live c now ∧ ks.toList = List.map (fun (x : Entry) => x.key) c'.entries

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_TTLCache_init : Int → Int → Except Unit Cache)
    (f_TTLCache_stats : Cache → List (String × Nat))
    (f_TTLCache_put : Cache → String → Int → Int → Option Int → Except Unit Cache)
    (f_TTLCache_get : Cache → String → Int → Option Int → Cache × Except Unit (Option Int))
    (f_TTLCache_delete : Cache → String → Int → Except Unit (Cache × Bool))
    (f_TTLCache_live_keys : Cache → Int → Except Unit (Cache × Array String)) : Prop :=
  (∀ (capacity ttl : Int),
      f_TTLCache_init capacity ttl = new capacity ttl ∨
        match f_TTLCache_init capacity ttl with
        | Except.error a =>
          match new capacity ttl with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new capacity ttl with
          | Except.error a => False
          | Except.ok a_1 => a = a_1) ∧
    (∀ (c : Cache), (f_TTLCache_stats c).Perm (stats c)) ∧
      (∀ (c : Cache) (key : String) (value now : Int) (ttl : Option Int),
          f_TTLCache_put c key value now ttl = put c key value now ttl ∨
            match f_TTLCache_put c key value now ttl with
            | Except.error a =>
              match put c key value now ttl with
              | Except.error a => True
              | Except.ok a => False
            | Except.ok a =>
              match put c key value now ttl with
              | Except.error a => False
              | Except.ok a_1 => a = a_1) ∧
        (∀ (c : Cache) (key : String) (now : Int) (default : Option Int),
            (f_TTLCache_get c key now default).fst = (TTLCache.get c key now default).fst ∧
              ((f_TTLCache_get c key now default).snd = (TTLCache.get c key now default).snd ∨
                match (f_TTLCache_get c key now default).snd with
                | Except.error a =>
                  match (TTLCache.get c key now default).snd with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match (TTLCache.get c key now default).snd with
                  | Except.error a => False
                  | Except.ok a_1 => a = a_1)) ∧
          (∀ (c : Cache) (key : String) (now : Int),
              f_TTLCache_delete c key now = delete c key now ∨
                match f_TTLCache_delete c key now with
                | Except.error a =>
                  match delete c key now with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match delete c key now with
                  | Except.error a => False
                  | Except.ok a_1 => a = a_1) ∧
            ∀ (c : Cache) (now : Int),
              f_TTLCache_live_keys c now = liveKeys c now ∨
                match f_TTLCache_live_keys c now with
                | Except.error a =>
                  match liveKeys c now with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match liveKeys c now with
                  | Except.error a => False
                  | Except.ok a_1 => a = a_1

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_TTLCache_init : Int → Int → Except Unit Cache)
    (f_TTLCache_stats : Cache → List (String × Nat))
    (f_TTLCache_put : Cache → String → Int → Int → Option Int → Except Unit Cache)
    (f_TTLCache_get : Cache → String → Int → Option Int → Cache × Except Unit (Option Int))
    (f_TTLCache_delete : Cache → String → Int → Except Unit (Cache × Bool))
    (f_TTLCache_live_keys : Cache → Int → Except Unit (Cache × Array String)) : Prop :=
  ∃ (R : Cache → Cache → Prop),
    (∀ (capacity ttl : Int),
        match f_TTLCache_init capacity ttl with
        | Except.error a =>
          match new capacity ttl with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new capacity ttl with
          | Except.error a => False
          | Except.ok a_1 => R a a_1) ∧
      (∀ (c c' : Cache), R c' c → (f_TTLCache_stats c').Perm (stats c)) ∧
        (∀ (c : Cache) (key : String) (value now : Int) (ttl : Option Int) (c' : Cache),
            R c' c →
              match f_TTLCache_put c' key value now ttl with
              | Except.error a =>
                match put c key value now ttl with
                | Except.error a => True
                | Except.ok a => False
              | Except.ok a =>
                match put c key value now ttl with
                | Except.error a => False
                | Except.ok a_1 => R a a_1) ∧
          (∀ (c : Cache) (key : String) (now : Int) (default : Option Int) (c' : Cache),
              R c' c →
                R (f_TTLCache_get c' key now default).fst (TTLCache.get c key now default).fst ∧
                  ((f_TTLCache_get c' key now default).snd = (TTLCache.get c key now default).snd ∨
                    match (f_TTLCache_get c' key now default).snd with
                    | Except.error a =>
                      match (TTLCache.get c key now default).snd with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match (TTLCache.get c key now default).snd with
                      | Except.error a => False
                      | Except.ok a_1 => a = a_1)) ∧
            (∀ (c : Cache) (key : String) (now : Int) (c' : Cache),
                R c' c →
                  match f_TTLCache_delete c' key now with
                  | Except.error a =>
                    match delete c key now with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match delete c key now with
                    | Except.error a => False
                    | Except.ok a_1 => R a.fst a_1.fst ∧ a.snd = a_1.snd) ∧
              ∀ (c : Cache) (now : Int) (c' : Cache),
                R c' c →
                  match f_TTLCache_live_keys c' now with
                  | Except.error a =>
                    match liveKeys c now with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match liveKeys c now with
                    | Except.error a => False
                    | Except.ok a_1 => R a.fst a_1.fst ∧ a.snd = a_1.snd

theorem uniqueness (f_TTLCache_init : Int → Int → Except Unit Cache)
    (f_TTLCache_stats : Cache → List (String × Nat))
    (f_TTLCache_put : Cache → String → Int → Int → Option Int → Except Unit Cache)
    (f_TTLCache_get : Cache → String → Int → Option Int → Cache × Except Unit (Option Int))
    (f_TTLCache_delete : Cache → String → Int → Except Unit (Cache × Bool))
    (f_TTLCache_live_keys : Cache → Int → Except Unit (Cache × Array String))
    (h : Stated f_TTLCache_init f_TTLCache_stats f_TTLCache_put f_TTLCache_get f_TTLCache_delete
        f_TTLCache_live_keys) :
    Unique f_TTLCache_init f_TTLCache_stats f_TTLCache_put f_TTLCache_get f_TTLCache_delete
        f_TTLCache_live_keys ∨
      Bisimilar f_TTLCache_init f_TTLCache_stats f_TTLCache_put f_TTLCache_get f_TTLCache_delete
        f_TTLCache_live_keys := by
  have st : ∀ {c c' : Cache} {now a b e l}, Step c c' now a b e → c'.entries = l →
      c' = ⟨c.cap, c.ttl, now, l, c.hits + a, c.misses + b, c.evictions + e⟩ := by
    intro c c' now a b e l s q; cases c'; obtain ⟨h1, h2, h3, h4, h5, h6⟩ := s
    simp only [Cache.mk.injEq]; exact ⟨h1, h2, h3, q, h4, h5, h6⟩
  have hg : ∀ c k now d, f_TTLCache_get c k now d = TTLCache.get c k now d := fun c k now d => by
    by_cases n : now < c.clock
    · rw [(h.backwards c k 0 now d n).2.1, (backwards c k 0 now d n).2.1]
    · cases m : (live c now).find? (·.key == k) with
      | none =>
        obtain ⟨_, e, s, q⟩ := h.get_miss c k now d (by omega) m
        obtain ⟨_, e', s', q'⟩ := get_miss c k now d (by omega) m
        rw [e, e', st s q, st s' q']
      | some e => rw [h.get_hit c k now d e (by omega) m, get_hit c k now d e (by omega) m]
  refine .inl ⟨fun a b => .inl ?_, fun c => .of_eq (h.stats_eq c), fun c k v now t => .inl ?_,
    fun c k now d => ⟨by rw [hg], .inl (by rw [hg])⟩, fun c k now => .inl ?_, fun c now => .inl ?_⟩
  · unfold new; split
    · exact h.new_bad _ _ ‹_›
    · exact h.new_ok _ _ (by omega) (by omega)
  · by_cases n : now < c.clock
    · rw [(h.backwards c k v now t n).1, (backwards c k v now t n).1]
    by_cases b : t.getD c.ttl < 1
    · rw [h.put_bad c k v now t b, put_bad c k v now t b]
    by_cases r : (others c k now).length < c.cap
    · obtain ⟨_, e, s, q⟩ := h.put_room c k v now t (by omega) (by omega) r
      obtain ⟨_, e', s', q'⟩ := put_room c k v now t (by omega) (by omega) r
      rw [e, e', st s q, st s' q']
    · obtain ⟨_, e, s, q⟩ := h.put_evicts c k v now t (by omega) (by omega) (by omega)
      obtain ⟨_, e', s', q'⟩ := put_evicts c k v now t (by omega) (by omega) (by omega)
      rw [e, e', st s q, st s' q']
  · by_cases n : now < c.clock
    · rw [(h.backwards c k 0 now none n).2.2.1, (backwards c k 0 now none n).2.2.1]
    obtain ⟨_, _, e, s, q, b⟩ := h.delete_ok c k now (by omega)
    obtain ⟨_, _, e', s', q', b'⟩ := delete_ok c k now (by omega)
    rw [e, e', st s q, st s' q', Bool.eq_iff_iff.2 (b.trans b'.symm)]
  · by_cases n : now < c.clock
    · rw [(h.backwards c "" 0 now none n).2.2.2, (backwards c "" 0 now none n).2.2.2]
    obtain ⟨_, x, e, s, q, b⟩ := h.liveKeys_ok c now (by omega)
    obtain ⟨_, y, e', s', q', b'⟩ := liveKeys_ok c now (by omega)
    have : x = y := Array.toList_inj.1 (by rw [b, b', q, q'])
    rw [e, e', st s q, st s' q', this]

end Round2
end
