-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CiphertextStealing

/-! ## Implementation -/

inductive Variant | cs1 | cs2 | cs3
  deriving DecidableEq

structure Block where
  a : UInt8
  b : UInt8
  c : UInt8

def Block.xor (x y : Block) : Block := ⟨x.a ^^^ y.a, x.b ^^^ y.b, x.c ^^^ y.c⟩

def Block.bytes (x : Block) : List UInt8 := [x.a, x.b, x.c]

def mix (x y k : UInt8) : UInt8 := x * x + 3 * y + k

def encipher (k : UInt8) : Nat → Block → Block
  | 0, x => x
  | n + 1, x => encipher (k * 5 + 1) n ⟨x.b, x.c, x.a ^^^ mix x.b x.c k⟩

def decipher (k : UInt8) : Nat → Block → Block
  | 0, x => x
  | n + 1, x => let y := decipher (k * 5 + 1) n x; ⟨y.c ^^^ mix y.a y.b k, y.a, y.b⟩

def arrange (v : Variant) (short : List UInt8) (last : Block) : List UInt8 :=
  if v = .cs3 ∨ v = .cs2 ∧ short.length < 3 then last.bytes ++ short else short ++ last.bytes

def conceal (f : Block → Block) (v : Variant) (iv : Block) : List UInt8 → List UInt8
  | a :: b :: c :: rest =>
    let p := f (Block.xor ⟨a, b, c⟩ iv)
    if 3 < rest.length then p.a :: p.b :: p.c :: conceal f v p rest
    else if rest.length = 0 then p.bytes
    else arrange v (p.bytes.take rest.length) (f (Block.xor ⟨rest.getD 0 0, rest.getD 1 0, rest.getD 2 0⟩ p))
  | other => other

/-- Decrypts the last two blocks, of which `short` may have lost its end. -/
def lastTwo (g : Block → Block) (iv : Block) (short last : List UInt8) : List UInt8 :=
  let z := g ⟨last.getD 0 0, last.getD 1 0, last.getD 2 0⟩
  let p : Block := ⟨short.getD 0 z.a, short.getD 1 z.b, short.getD 2 z.c⟩
  ((g p).xor iv).bytes ++ (z.xor p).bytes.take short.length

def reveal (g : Block → Block) (v : Variant) (iv : Block) : List UInt8 → List UInt8
  | a :: b :: c :: rest =>
    if 3 < rest.length then
      let m := (g ⟨a, b, c⟩).xor iv
      m.a :: m.b :: m.c :: reveal g v ⟨a, b, c⟩ rest
    else if rest.length = 0 then ((g ⟨a, b, c⟩).xor iv).bytes
    else if v = .cs3 ∨ v = .cs2 ∧ rest.length < 3 then lastTwo g iv rest [a, b, c]
    else lastTwo g iv ((a :: b :: c :: rest).take rest.length) ((a :: b :: c :: rest).drop rest.length)
  | other => other

def encrypt (variant : Variant) (key : UInt8) (iv : Block) (data : List UInt8) : Option (List UInt8) :=
  if data.length < 3 then none else some (conceal (encipher key 4) variant iv data)

def decrypt (variant : Variant) (key : UInt8) (iv : Block) (data : List UInt8) : Option (List UInt8) :=
  if data.length < 3 then none else some (reveal (decipher key 4) variant iv data)

/-! ## Tests -/

#guard encrypt .cs3 7 ⟨1, 2, 3⟩ [10, 11, 12, 13, 14, 15, 16, 17] = some [166, 100, 212, 135, 213, 163, 104, 165]
#guard decrypt .cs3 7 ⟨1, 2, 3⟩ [166, 100, 212, 135, 213, 163, 104, 165] = some [10, 11, 12, 13, 14, 15, 16, 17]

/-! ## Precondition -/

/-- The types already say that every number is a byte. -/
def Pre (_variant : Variant) (_key : UInt8) (_iv : Block) (_data : List UInt8) : Prop := True

/-! ## Properties -/

/-- Plain CBC on the message padded with zeros. -/
def cbc (f : Block → Block) (iv : Block) : List UInt8 → List Block
  | [] => []
  | [a] => [f (Block.xor ⟨a, 0, 0⟩ iv)]
  | [a, b] => [f (Block.xor ⟨a, b, 0⟩ iv)]
  | a :: b :: c :: rest => let p := f (Block.xor ⟨a, b, c⟩ iv); p :: cbc f p rest

/-- Keeps only `kept` bytes of the last block but one, and orders the last two. -/
def steal (v : Variant) (kept : Nat) : List Block → List UInt8
  | [] => []
  | [p] => p.bytes
  | [p, q] => arrange v (p.bytes.take kept) q
  | p :: q :: r :: rest => p.bytes ++ steal v kept (q :: r :: rest)

private theorem cancel (x y : UInt8) : x ^^^ y ^^^ y = x := by simp [UInt8.xor_assoc]

private theorem eta (x : Block) : Block.mk x.a x.b x.c = x := rfl

private theorem undo (n k x) : decipher k n (encipher k n x) = x := by
  induction n generalizing k x <;> simp only [encipher, decipher, cancel, *]

private theorem redo (n k x) : encipher k n (decipher k n x) = x := by
  induction n generalizing k x <;> simp only [encipher, decipher, cancel, eta, *]

private theorem by_blocks {P : List UInt8 → Prop} (short : ∀ l, l.length < 3 → P l) (three : ∀ a b c, P [a, b, c])
    (four : ∀ a b c d, P [a, b, c, d]) (five : ∀ a b c d e, P [a, b, c, d, e])
    (six : ∀ a b c d e f, P [a, b, c, d, e, f])
    (more : ∀ a b c rest, 3 < rest.length → P rest → P (a :: b :: c :: rest)) : ∀ l, P l
  | [] | [_] | [_, _] => short _ (by simp)
  | [_, _, _] => three ..
  | [_, _, _, _] => four ..
  | [_, _, _, _, _] => five ..
  | [_, _, _, _, _, _] => six ..
  | _ :: _ :: _ :: d :: e :: f :: g :: rest =>
    more _ _ _ _ (by simp) (by_blocks short three four five six more (d :: e :: f :: g :: rest))

private theorem one_way {f g} (h : ∀ x, g (f x) = x) (v l) : ∀ iv, 3 ≤ l.length →
    (conceal f v iv l).length = l.length ∧ reveal g v iv (conceal f v iv l) = l := by
  induction l using by_blocks with
  | short l b => intro _ _; omega
  | more a b c rest long ih =>
    intro iv _
    have ih := fun iv => ih iv (by omega)
    simp only [conceal, reveal, long, if_true, List.length_cons, ih, eta, h, Block.xor, cancel, and_self]
  | _ => cases v <;> simp [conceal, reveal, arrange, lastTwo, Block.bytes, Block.xor, eta, h, cancel]

private theorem other_way {f g} (h : ∀ x, f (g x) = x) (v l) : ∀ iv, 3 ≤ l.length →
    (reveal g v iv l).length = l.length ∧ conceal f v iv (reveal g v iv l) = l := by
  induction l using by_blocks with
  | short l b => intro _ _; omega
  | more a b c rest long ih =>
    intro iv _
    have ih := fun iv => ih iv (by omega)
    simp only [conceal, reveal, long, if_true, List.length_cons, ih, eta, h, Block.xor, cancel, and_self]
  | _ => cases v <;> simp [conceal, reveal, arrange, lastTwo, Block.bytes, Block.xor, eta, h, cancel]

private theorem two_blocks (f iv) (l : List UInt8) (h : 3 < l.length) : ∃ q r rest, cbc f iv l = q :: r :: rest := by
  rcases l with _ | ⟨_, _ | ⟨_, _ | ⟨_, _ | ⟨_, _ | ⟨_, _ | _⟩⟩⟩⟩⟩ <;> first | exact ⟨_, _, _, rfl⟩ | simp at h

private theorem stolen (f v l) : ∀ iv, 3 ≤ l.length →
    conceal f v iv l = steal v ((l.length + 2) % 3 + 1) (cbc f iv l) := by
  induction l using by_blocks with
  | short l b => intro _ _; omega
  | more a b c rest long ih =>
    intro iv _
    obtain ⟨q, r, more, e⟩ := two_blocks f (f (Block.xor ⟨a, b, c⟩ iv)) rest long
    have size : (rest.length + 1 + 1 + 1 + 2) % 3 = (rest.length + 2) % 3 := by omega
    simp only [conceal, long, if_true, ih _ (Nat.le_of_lt long), cbc, e, steal, List.length_cons, size]
    rfl
  | _ => simp [conceal, cbc, steal]

theorem encryption_is_cbc_with_stealing (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    encrypt v key iv data = if data.length < 3 then none
      else some (steal v ((data.length + 2) % 3 + 1) (cbc (encipher key 4) iv data)) := by
  unfold encrypt
  split
  · rfl
  · rw [stolen _ _ _ _ (by omega)]

theorem encryption_keeps_the_length (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    (encrypt v key iv data).all (·.length == data.length) = true := by
  unfold encrypt
  split
  · rfl
  · exact beq_iff_eq.2 (one_way (undo 4 key) v data iv (by omega)).1

theorem decryption_keeps_the_length (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    (decrypt v key iv data).map List.length = if data.length < 3 then none else some data.length := by
  unfold decrypt
  split
  · rfl
  · exact congrArg some (other_way (redo 4 key) v data iv (by omega)).1

theorem decrypts_back (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    ∀ secret ∈ encrypt v key iv data, decrypt v key iv secret = some data := by
  intro secret m
  obtain ⟨long, e⟩ := Option.ite_none_left_eq_some.1 m
  cases e
  simp only [decrypt, one_way (undo 4 key) v data iv (by omega), long, if_false]

theorem encrypts_back (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    ∀ message ∈ decrypt v key iv data, encrypt v key iv message = some data := by
  intro message m
  obtain ⟨long, e⟩ := Option.ite_none_left_eq_some.1 m
  cases e
  simp only [encrypt, other_way (redo 4 key) v data iv (by omega), long, if_false]

/-! ## Postcondition and correctness -/

structure Post (enc dec : Variant → UInt8 → Block → List UInt8 → Option (List UInt8)) : Prop where
  encryption_is_cbc_with_stealing : ∀ v key iv data, enc v key iv data = if data.length < 3 then none
    else some (steal v ((data.length + 2) % 3 + 1) (cbc (encipher key 4) iv data))
  encryption_keeps_the_length : ∀ v key iv data, (enc v key iv data).all (·.length == data.length) = true
  decryption_keeps_the_length : ∀ v key iv data,
    (dec v key iv data).map List.length = if data.length < 3 then none else some data.length
  decrypts_back : ∀ v key iv data, ∀ secret ∈ enc v key iv data, dec v key iv secret = some data
  encrypts_back : ∀ v key iv data, ∀ message ∈ dec v key iv data, enc v key iv message = some data

theorem correct : Post encrypt decrypt :=
  ⟨encryption_is_cbc_with_stealing, encryption_keeps_the_length, decryption_keeps_the_length, decrypts_back,
    encrypts_back⟩

theorem unique_encrypt (enc dec) (h : Post enc dec) (v key iv data) (_ : Pre v key iv data) :
    enc v key iv data = encrypt v key iv data := by
  rw [h.encryption_is_cbc_with_stealing, encryption_is_cbc_with_stealing]

theorem unique_decrypt (enc dec) (h : Post enc dec) (v key iv data) (_ : Pre v key iv data) :
    dec v key iv data = decrypt v key iv data := by
  cases e : decrypt v key iv data with
  | none =>
    have same := (h.decryption_keeps_the_length v key iv data).trans (decryption_keeps_the_length v key iv data).symm
    rw [e] at same
    exact Option.map_eq_none_iff.1 same
  | some message =>
    exact h.decrypts_back v key iv message data
      ((unique_encrypt enc dec h v key iv message trivial).trans (encrypts_back v key iv data message e))

/-! ## Imperative version -/

def encryptImp (variant : Variant) (key : UInt8) (iv : Block) (data : List UInt8) : Option (List UInt8) := Id.run do
  if data.length < 3 then return none
  return some (conceal (encipher key 4) variant iv data)

#guard encryptImp .cs1 7 ⟨1, 2, 3⟩ [1, 2] = none

theorem imp_eq (v : Variant) (key : UInt8) (iv : Block) (data : List UInt8) :
    encryptImp v key iv data = encrypt v key iv data := rfl

end CiphertextStealing
