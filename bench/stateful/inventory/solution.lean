namespace OutOfStockError

abbrev Lines := List (String × Int)

structure Warehouse where
  received : Lines
  sent : Lines
  orders : List (String × Lines)
  shipped : List String
  deriving Repr

abbrev Op := StateT Warehouse (Except Unit)

def units (ls : Lines) : Int := (ls.map (·.2)).sum
def qty (ls : Lines) (sku : String) : Int := units (ls.filter (·.1 == sku))
def reservedIn (os : List (String × Lines)) (sku : String) : Int := (os.map (qty ·.2 sku)).sum
def Warehouse.free (w : Warehouse) (sku : String) : Int :=
  qty w.received sku - qty w.sent sku - reservedIn w.orders sku
def Warehouse.order (w : Warehouse) (id : String) : Option (String × Lines) := w.orders.find? (·.1 == id)
def Warehouse.without (w : Warehouse) (id : String) : List (String × Lines) := w.orders.eraseP (·.1 == id)

def Acceptable (w : Warehouse) (id : String) (ls : Lines) : Prop :=
  id ∉ w.orders.map (·.1) ∧ id ∉ w.shipped ∧ ls ≠ [] ∧
    ∀ l ∈ ls, l.1 ≠ "" ∧ 1 ≤ l.2 ∧ qty ls l.1 ≤ w.free l.1

instance (w id ls) : Decidable (Acceptable w id ls) := by unfold Acceptable; infer_instance

def new : Warehouse := ⟨[], [], [], []⟩

def open_orders : Op (List String) := do return (← get).orders.map (·.1)

def total_on_hand : Op Int := do
  let w ← get
  return units w.received - units w.sent

def available (sku : String) : Op Int := do return (← get).free sku

def receive (sku : String) (n : Int) : Op Unit :=
  if sku = "" ∨ n < 1 then throw ()
  else modify fun w => { w with received := (sku, n) :: w.received }

def reserve (id : String) (ls : Lines) : Op Unit := fun w =>
  if Acceptable w id ls then .ok ((), { w with orders := w.orders ++ [(id, ls)] }) else .error ()

def cancel (id : String) : Op Bool := fun w =>
  match w.order id with
  | none => .ok (false, w)
  | some _ => .ok (true, { w with orders := w.without id })

def ship (id : String) : Op Lines := fun w =>
  match w.order id with
  | none => .error ()
  | some o => .ok (o.2, { w with sent := o.2 ++ w.sent, orders := w.without id, shipped := id :: w.shipped })

#guard ((do receive "a" 5; reserve "o" [("a", 2)]; available "a" : Op Int).run' new).toOption == some 3

/-- A new warehouse has no stock, orders or history. -/
theorem new_empty : new.received = [] ∧ new.sent = [] ∧ new.orders = [] ∧ new.shipped = [] :=
  ⟨rfl, rfl, rfl, rfl⟩

/-- The open orders are listed oldest first, and nothing changes. -/
theorem open_orders_spec (w : Warehouse) : open_orders.run w = .ok (w.orders.map (·.1), w) := rfl

/-- The stock on hand is everything received less everything shipped. -/
theorem total_spec (w : Warehouse) : total_on_hand.run w = .ok (units w.received - units w.sent, w) := rfl

/-- The available units of a SKU are those received less those shipped or reserved. -/
theorem available_spec (w : Warehouse) (s : String) :
    (available s).run w = .ok (qty w.received s - qty w.sent s - reservedIn w.orders s, w) := rfl

/-- A positive delivery of a named SKU is recorded. -/
theorem receive_ok (w : Warehouse) (s : String) (n : Int) (hs : s ≠ "") (hn : 1 ≤ n) :
    (receive s n).run w = .ok ((), { w with received := (s, n) :: w.received }) := by
  unfold receive; rw [if_neg (by grind)]; rfl

/-- A delivery with no SKU or no units is refused. -/
theorem receive_bad (w : Warehouse) (s : String) (n : Int) (h : s = "" ∨ n < 1) :
    (receive s n).run w = .error () := by
  unfold receive; rw [if_pos h]; rfl

/-- An order with a fresh id and valid lines that are all in stock becomes the newest open order. -/
theorem reserve_ok (w : Warehouse) (id : String) (ls : Lines) (h : Acceptable w id ls) :
    (reserve id ls).run w = .ok ((), { w with orders := w.orders ++ [(id, ls)] }) := if_pos h

/-- Any other order is refused whole. -/
theorem reserve_bad (w : Warehouse) (id : String) (ls : Lines) (h : ¬ Acceptable w id ls) :
    (reserve id ls).run w = .error () := if_neg h

/-- Cancelling removes an open order and reports whether there was one. -/
theorem cancel_spec (w : Warehouse) (id : String) :
    (w.order id = none → (cancel id).run w = .ok (false, w)) ∧
    (∀ o, w.order id = some o → (cancel id).run w = .ok (true, { w with orders := w.without id })) := by
  constructor <;> intros <;> simp [StateT.run, cancel, *]

/-- Shipping an order that is not open fails. -/
theorem ship_unknown (w : Warehouse) (id : String) (h : w.order id = none) :
    (ship id).run w = .error () := by simp [StateT.run, ship, h]

/-- Shipping an open order returns its lines, takes them out of stock and retires its id. -/
theorem ship_open (w : Warehouse) (id : String) (o : String × Lines) (h : w.order id = some o) :
    (ship id).run w =
      .ok (o.2, { w with sent := o.2 ++ w.sent, orders := w.without id, shipped := id :: w.shipped }) := by
  simp [StateT.run, ship, h]

/-- The id of a shipped order cannot be reserved again. -/
theorem shipped_id_retired (w w' : Warehouse) (id : String) (r ls : Lines)
    (h : (ship id).run w = .ok (r, w')) : (reserve id ls).run w' = .error () := by
  apply reserve_bad
  cases e : w.order id with
  | none => rw [ship_unknown w id e] at h; cases h
  | some o => rw [ship_open w id o e] at h; cases h; simp [Acceptable]

/-- A reservation never takes more units of a SKU than are free. -/
theorem reserve_never_oversells (w w' : Warehouse) (id s : String) (ls : Lines)
    (h : (reserve id ls).run w = .ok ((), w')) (h0 : 0 ≤ w.free s) : 0 ≤ w'.free s := by
  by_cases a : Acceptable w id ls
  · rw [reserve_ok w id ls a] at h; cases h
    have : qty ls s ≤ w.free s := by
      by_cases m : ∃ l ∈ ls, l.1 = s
      · obtain ⟨l, hl, rfl⟩ := m; exact (a.2.2.2 l hl).2.2
      · have : ls.filter (·.1 == s) = [] := by grind [List.filter_eq_nil_iff]
        simpa [qty, this, units] using h0
    simp [Warehouse.free, reservedIn] at this ⊢; omega
  · rw [reserve_bad w id ls a] at h; cases h

end OutOfStockError
