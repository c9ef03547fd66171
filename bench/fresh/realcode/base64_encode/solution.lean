namespace B64encode

def alphabet : List Char :=
  ['A','B','C','D','E','F','G','H','I','J','K','L','M','N','O','P','Q','R','S','T','U','V','W','X','Y','Z',
   'a','b','c','d','e','f','g','h','i','j','k','l','m','n','o','p','q','r','s','t','u','v','w','x','y','z',
   '0','1','2','3','4','5','6','7','8','9','+','/']

def letter (n : Nat) : Char := alphabet.getD n 'A'

def sextets : List Nat → List Nat
  | [] => []
  | [a] => [a / 4, a % 4 * 16]
  | [a, b] => [a / 4, a % 4 * 16 + b / 16, b % 16 * 4]
  | a :: b :: c :: rest =>
    a / 4 :: (a % 4 * 16 + b / 16) :: (b % 16 * 4 + c / 64) :: c % 64 :: sextets rest

def b64encode (data : List Nat) : String :=
  let groups := sextets data
  String.ofList (groups.map letter ++ List.replicate ((4 - groups.length % 4) % 4) '=')

#guard b64encode [] == ""
#guard b64encode [76] == "TA=="
#guard b64encode [76, 101] == "TGU="
#guard b64encode [251, 255, 191] == "+/+/"

def Pre (data : List Nat) : Prop := ∀ b ∈ data, b < 256

/-- The bytes that a run of six-bit groups spells. -/
def bytesOf : List Nat → List Nat
  | [] => []
  | [_] => []
  | [p, q] => [p * 4 + q / 16]
  | [p, q, r] => [p * 4 + q / 16, q % 16 * 16 + r / 4]
  | p :: q :: r :: s :: rest =>
    (p * 4 + q / 16) :: (q % 16 * 16 + r / 4) :: (r % 4 * 64 + s) :: bytesOf rest

theorem sextets_length (d : List Nat) : (sextets d).length = (4 * d.length + 2) / 3 := by
  fun_induction sextets d <;> simp only [List.length_cons, List.length_nil] <;> omega

theorem sextets_small (d : List Nat) (h : Pre d) : ∀ g ∈ sextets d, g < 64 := by
  unfold Pre at h
  fun_induction sextets d with
  | case1 => simp
  | case2 a => simp at h ⊢; omega
  | case3 a b => simp at h ⊢; omega
  | case4 a b c rest ih =>
    simp only [List.forall_mem_cons] at h ⊢
    obtain ⟨_, _, _, hr⟩ := h
    exact ⟨by omega, by omega, by omega, by omega, ih hr⟩

theorem bytesOf_sextets (d : List Nat) (h : Pre d) : bytesOf (sextets d) = d := by
  unfold Pre at h
  fun_induction sextets d with
  | case1 => rfl
  | case2 a => simp [bytesOf] at h ⊢; omega
  | case3 a b => simp [bytesOf] at h ⊢; omega
  | case4 a b c rest ih =>
    simp only [List.forall_mem_cons] at h
    obtain ⟨_, _, _, hr⟩ := h
    simp only [bytesOf, List.cons.injEq]
    exact ⟨by omega, by omega, by omega, ih hr⟩

/-- Four characters for every three bytes begun. -/
theorem encoded_length (d : List Nat) : (b64encode d).toList.length = 4 * ((d.length + 2) / 3) := by
  simp only [b64encode, String.toList_ofList, List.length_append, List.length_map,
    List.length_replicate, sextets_length]
  omega

/-- `text` is letters that spell `d`, then padding. -/
def Spells (text : String) (d : List Nat) : Prop :=
  ∃ groups : List Nat, (∀ g ∈ groups, g < 64) ∧ bytesOf groups = d ∧
    text.toList = groups.map letter ++ List.replicate ((3 - d.length % 3) % 3) '='

theorem encoded_spells (d : List Nat) (h : Pre d) : Spells (b64encode d) d := by
  refine ⟨sextets d, sextets_small d h, bytesOf_sextets d h, ?_⟩
  have : (4 - (4 * d.length + 2) / 3 % 4) % 4 = (3 - d.length % 3) % 3 := by
    have e : (4 * d.length + 2) / 3 = 4 * (d.length / 3) + (4 * (d.length % 3) + 2) / 3 := by omega
    have c : d.length % 3 = 0 ∨ d.length % 3 = 1 ∨ d.length % 3 = 2 := by omega
    rw [e, Nat.mul_add_mod]
    rcases c with c | c | c <;> rw [c]
  simp only [b64encode, String.toList_ofList, sextets_length, this]

def Post (d : List Nat) (text : String) : Prop :=
  text.toList.length = 4 * ((d.length + 2) / 3) ∧ Spells text d

theorem correct (d : List Nat) (h : Pre d) : Post d (b64encode d) :=
  ⟨encoded_length d, encoded_spells d h⟩

end B64encode
