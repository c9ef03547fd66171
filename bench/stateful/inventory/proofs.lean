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
open OutOfStockError

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_Inventory_init : Warehouse) (f_Inventory_open_orders : Op (List String))
    (f_Inventory_total_on_hand : Op Int)
    (f_Inventory_available : String → Op Int)
    (f_Inventory_receive : String → Int → Op Unit)
    (f_Inventory_reserve : String → Lines → Op Unit)
    (f_Inventory_cancel : String → Op Bool)
    (f_Inventory_ship : String → Op Lines) : Prop where
  new_empty : f_Inventory_init.received = [] ∧
      f_Inventory_init.sent = [] ∧ f_Inventory_init.orders = [] ∧ f_Inventory_init.shipped = []
  open_orders_spec : ∀ (w : Warehouse),
      StateT.run f_Inventory_open_orders w =
        Except.ok (List.map (fun (x : String × Lines) => x.fst) w.orders, w)
  total_spec : ∀ (w : Warehouse), StateT.run f_Inventory_total_on_hand w = Except.ok (units w.received - units w.sent, w)
  available_spec : ∀ (w : Warehouse) (s : String),
      StateT.run (f_Inventory_available s) w =
        Except.ok (qty w.received s - qty w.sent s - reservedIn w.orders s, w)
  receive_ok : ∀ (w : Warehouse) (s : String) (n : Int),
      s ≠ "" →
        1 ≤ n →
          StateT.run (f_Inventory_receive s n) w =
            Except.ok
              ((),
                { received := (s, n) :: w.received, sent := w.sent, orders := w.orders,
                  shipped := w.shipped })
  receive_bad : ∀ (w : Warehouse) (s : String) (n : Int),
      s = "" ∨ n < 1 → StateT.run (f_Inventory_receive s n) w = Except.error ()
  reserve_ok : ∀ (w : Warehouse) (id : String) (ls : Lines),
      Acceptable w id ls →
        StateT.run (f_Inventory_reserve id ls) w =
          Except.ok
            ((),
              { received := w.received, sent := w.sent, orders := w.orders ++ [(id, ls)],
                shipped := w.shipped })
  reserve_bad : ∀ (w : Warehouse) (id : String) (ls : Lines),
      ¬Acceptable w id ls → StateT.run (f_Inventory_reserve id ls) w = Except.error ()
  cancel_spec : ∀ (w : Warehouse) (id : String),
      (w.order id = none → StateT.run (f_Inventory_cancel id) w = Except.ok (false, w)) ∧
        ∀ (o : String × Lines),
          w.order id = some o →
            StateT.run (f_Inventory_cancel id) w =
              Except.ok
                (true,
                  { received := w.received, sent := w.sent, orders := w.without id, shipped := w.shipped })
  ship_unknown : ∀ (w : Warehouse) (id : String), w.order id = none → StateT.run (f_Inventory_ship id) w = Except.error ()
  ship_open : ∀ (w : Warehouse) (id : String) (o : String × Lines),
      w.order id = some o →
        StateT.run (f_Inventory_ship id) w =
          Except.ok
            (o.snd,
              { received := w.received, sent := o.snd ++ w.sent, orders := w.without id,
                shipped := id :: w.shipped })
  shipped_id_retired : ∀ (w w' : Warehouse) (id : String) (r ls : Lines),
      StateT.run (f_Inventory_ship id) w = Except.ok (r, w') →
        StateT.run (f_Inventory_reserve id ls) w' = Except.error ()
  reserve_never_oversells : ∀ (w w' : Warehouse) (id s : String) (ls : Lines),
      StateT.run (f_Inventory_reserve id ls) w = Except.ok ((), w') → 0 ≤ w.free s → 0 ≤ w'.free s

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_Inventory_init : Warehouse) (f_Inventory_open_orders : Op (List String))
    (f_Inventory_total_on_hand : Op Int)
    (f_Inventory_available : String → Op Int)
    (f_Inventory_receive : String → Int → Op Unit)
    (f_Inventory_reserve : String → Lines → Op Unit)
    (f_Inventory_cancel : String → Op Bool)
    (f_Inventory_ship : String → Op Lines) : Prop :=
  f_Inventory_init = new ∧
    (∀ (a : Warehouse),
        f_Inventory_open_orders a = open_orders a ∨
          match f_Inventory_open_orders a with
          | Except.error a_1 =>
            match open_orders a with
            | Except.error a => True
            | Except.ok a => False
          | Except.ok a_1 =>
            match open_orders a with
            | Except.error a => False
            | Except.ok a => a_1 = a) ∧
      (∀ (a : Warehouse),
          f_Inventory_total_on_hand a = total_on_hand a ∨
            match f_Inventory_total_on_hand a with
            | Except.error a_1 =>
              match total_on_hand a with
              | Except.error a => True
              | Except.ok a => False
            | Except.ok a_1 =>
              match total_on_hand a with
              | Except.error a => False
              | Except.ok a => a_1 = a) ∧
        (∀ (sku : String) (a : Warehouse),
            f_Inventory_available sku a = available sku a ∨
              match f_Inventory_available sku a with
              | Except.error a_1 =>
                match available sku a with
                | Except.error a => True
                | Except.ok a => False
              | Except.ok a_1 =>
                match available sku a with
                | Except.error a => False
                | Except.ok a => a_1 = a) ∧
          (∀ (sku : String) (n : Int) (a : Warehouse),
              f_Inventory_receive sku n a = receive sku n a ∨
                match f_Inventory_receive sku n a with
                | Except.error a_1 =>
                  match receive sku n a with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a_1 =>
                  match receive sku n a with
                  | Except.error a => False
                  | Except.ok a => a_1 = a) ∧
            (∀ (id : String) (ls : Lines) (a : Warehouse),
                (List.map Prod.fst ls).Nodup →
                  f_Inventory_reserve id ls a = reserve id ls a ∨
                    match f_Inventory_reserve id ls a with
                    | Except.error a_1 =>
                      match reserve id ls a with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a_1 =>
                      match reserve id ls a with
                      | Except.error a => False
                      | Except.ok a => a_1 = a) ∧
              (∀ (id : String) (a : Warehouse),
                  f_Inventory_cancel id a = cancel id a ∨
                    match f_Inventory_cancel id a with
                    | Except.error a_1 =>
                      match cancel id a with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a_1 =>
                      match cancel id a with
                      | Except.error a => False
                      | Except.ok a => a_1 = a) ∧
                ∀ (id : String) (a : Warehouse),
                  f_Inventory_ship id a = ship id a ∨
                    match f_Inventory_ship id a with
                    | Except.error a_1 =>
                      match ship id a with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a_1 =>
                      match ship id a with
                      | Except.error a => False
                      | Except.ok a => List.Perm a_1.fst a.fst ∧ a_1.snd = a.snd

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_Inventory_init : Warehouse) (f_Inventory_open_orders : Op (List String))
    (f_Inventory_total_on_hand : Op Int)
    (f_Inventory_available : String → Op Int)
    (f_Inventory_receive : String → Int → Op Unit)
    (f_Inventory_reserve : String → Lines → Op Unit)
    (f_Inventory_cancel : String → Op Bool)
    (f_Inventory_ship : String → Op Lines) : Prop :=
  ∃ (R : Warehouse → Warehouse → Prop),
    R f_Inventory_init new ∧
      (∀ (a a' : Warehouse),
          R a' a →
            match f_Inventory_open_orders a' with
            | Except.error a_1 =>
              match open_orders a with
              | Except.error a => True
              | Except.ok a => False
            | Except.ok a_1 =>
              match open_orders a with
              | Except.error a => False
              | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
        (∀ (a a' : Warehouse),
            R a' a →
              match f_Inventory_total_on_hand a' with
              | Except.error a_1 =>
                match total_on_hand a with
                | Except.error a => True
                | Except.ok a => False
              | Except.ok a_1 =>
                match total_on_hand a with
                | Except.error a => False
                | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
          (∀ (sku : String) (a a' : Warehouse),
              R a' a →
                match f_Inventory_available sku a' with
                | Except.error a_1 =>
                  match available sku a with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a_1 =>
                  match available sku a with
                  | Except.error a => False
                  | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
            (∀ (sku : String) (n : Int) (a a' : Warehouse),
                R a' a →
                  match f_Inventory_receive sku n a' with
                  | Except.error a_1 =>
                    match receive sku n a with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a_1 =>
                    match receive sku n a with
                    | Except.error a => False
                    | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
              (∀ (id : String) (ls : Lines) (a : Warehouse),
                  (List.map Prod.fst ls).Nodup →
                    ∀ (a' : Warehouse),
                      R a' a →
                        match f_Inventory_reserve id ls a' with
                        | Except.error a_1 =>
                          match reserve id ls a with
                          | Except.error a => True
                          | Except.ok a => False
                        | Except.ok a_1 =>
                          match reserve id ls a with
                          | Except.error a => False
                          | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
                (∀ (id : String) (a a' : Warehouse),
                    R a' a →
                      match f_Inventory_cancel id a' with
                      | Except.error a_1 =>
                        match cancel id a with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a_1 =>
                        match cancel id a with
                        | Except.error a => False
                        | Except.ok a => a_1.fst = a.fst ∧ R a_1.snd a.snd) ∧
                  ∀ (id : String) (a a' : Warehouse),
                    R a' a →
                      match f_Inventory_ship id a' with
                      | Except.error a_1 =>
                        match ship id a with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a_1 =>
                        match ship id a with
                        | Except.error a => False
                        | Except.ok a => List.Perm a_1.fst a.fst ∧ R a_1.snd a.snd

theorem uniqueness (f_Inventory_init : Warehouse) (f_Inventory_open_orders : Op (List String))
    (f_Inventory_total_on_hand : Op Int)
    (f_Inventory_available : String → Op Int)
    (f_Inventory_receive : String → Int → Op Unit)
    (f_Inventory_reserve : String → Lines → Op Unit)
    (f_Inventory_cancel : String → Op Bool)
    (f_Inventory_ship : String → Op Lines)
    (h : Stated f_Inventory_init f_Inventory_open_orders f_Inventory_total_on_hand f_Inventory_available
        f_Inventory_receive f_Inventory_reserve f_Inventory_cancel f_Inventory_ship) :
    Unique f_Inventory_init f_Inventory_open_orders f_Inventory_total_on_hand f_Inventory_available
        f_Inventory_receive f_Inventory_reserve f_Inventory_cancel f_Inventory_ship ∨
      Bisimilar f_Inventory_init f_Inventory_open_orders f_Inventory_total_on_hand f_Inventory_available
        f_Inventory_receive f_Inventory_reserve f_Inventory_cancel f_Inventory_ship := by
  refine .inl ⟨?_, fun w => .inl (h.open_orders_spec w), fun w => .inl (h.total_spec w), fun s w => .inl (h.available_spec w s), fun s n w => .inl ?_, fun i ls w _ => .inl ?_, fun i w => .inl ?_, fun i w => .inl ?_⟩
  · have := h.new_empty; cases f_Inventory_init; simpa [new] using this
  · by_cases c : s = "" ∨ n < 1
    · exact (h.receive_bad w s n c).trans (receive_bad w s n c).symm
    · have a : s ≠ "" := fun e => c (.inl e)
      have b : 1 ≤ n := Int.not_lt.1 fun e => c (.inr e)
      exact (h.receive_ok w s n a b).trans (receive_ok w s n a b).symm
  · by_cases c : Acceptable w i ls
    · exact (h.reserve_ok w i ls c).trans (reserve_ok w i ls c).symm
    · exact (h.reserve_bad w i ls c).trans (reserve_bad w i ls c).symm
  · cases e : w.order i with
    | none => exact ((h.cancel_spec w i).1 e).trans ((cancel_spec w i).1 e).symm
    | some o => exact ((h.cancel_spec w i).2 o e).trans ((cancel_spec w i).2 o e).symm
  · cases e : w.order i with
    | none => exact (h.ship_unknown w i e).trans (ship_unknown w i e).symm
    | some o => exact (h.ship_open w i o e).trans (ship_open w i o e).symm

end Round2
end
