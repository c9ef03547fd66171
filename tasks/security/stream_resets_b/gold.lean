-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StreamResets

/-! ## Implementation -/

inductive Admission | accepted | staleNumber | refused
  deriving DecidableEq

inductive Ending | responded | discarded | noSuchJob
  deriving DecidableEq

structure Job where
  stream : Int
  wasReset : Bool
  deriving DecidableEq

structure Status where
  highest : Int
  jobs : List Job
  deriving DecidableEq

inductive Call where
  | openStream (stream : Int)
  | reset (stream : Int)
  | finish (stream : Int)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Connection where
  created : Created
  calls : List Call

def Status.admission (s : Status) (stream : Int) : Admission :=
  if stream ≤ s.highest then .staleNumber
  else if s.jobs.countP (!·.wasReset) < 2 then .accepted else .refused

def Status.ending (s : Status) (stream : Int) : Ending :=
  if ⟨stream, false⟩ ∈ s.jobs then .responded else if ⟨stream, true⟩ ∈ s.jobs then .discarded else .noSuchJob

def Status.record (s : Status) : Call → Status
  | .openStream stream =>
    ⟨max s.highest stream, if s.admission stream = .accepted then s.jobs ++ [⟨stream, false⟩] else s.jobs⟩
  | .reset stream => ⟨s.highest, s.jobs.map fun j => ⟨j.stream, j.wasReset || j.stream = stream⟩⟩
  | .finish stream => ⟨s.highest, s.jobs.filter (·.stream ≠ stream)⟩
  | .status => s

def replay (calls : List Call) : Status := calls.foldl Status.record ⟨0, []⟩

def Connection.openStream (t : Connection) (stream : Int) : Admission := (replay t.calls).admission stream

def Connection.reset (t : Connection) (stream : Int) : Bool := ⟨stream, false⟩ ∈ (replay t.calls).jobs

def Connection.finish (t : Connection) (stream : Int) : Ending := (replay t.calls).ending stream

def Connection.status (t : Connection) : Status := replay t.calls

/-! ## Tests -/

#guard Connection.openStream ⟨⟨⟩, [.openStream 1, .openStream 3]⟩ 5 = .refused
#guard Connection.reset ⟨⟨⟩, [.openStream 1, .reset 1]⟩ 1 = false
#guard Connection.finish ⟨⟨⟩, [.openStream 1, .reset 1]⟩ 1 = .discarded
#guard Connection.status ⟨⟨⟩, [.openStream 1, .reset 1, .openStream 2]⟩ = ⟨2, [⟨1, true⟩, ⟨2, false⟩]⟩

/-! ## Properties -/

def Connection.previous (t : Connection) : Connection := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Connection → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Connection) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) :
    replay (calls ++ [call]) = (replay calls).record call :=
  List.foldl_append ..

private theorem accepted {s : Status} {stream : Int} (h : s.admission stream = .accepted) :
    s.highest < stream ∧ s.jobs.countP (!·.wasReset) < 2 := by
  unfold Status.admission at h
  grind

private theorem rising (t : Connection) : (replay t.calls).jobs.Pairwise (·.stream < ·.stream) ∧
    ∀ j ∈ (replay t.calls).jobs, j.stream ≤ (replay t.calls).highest := by
  induction t using history_induction with
  | start => simp [replay]
  | next c calls call ih =>
    simp only [replay_after] at ih ⊢
    generalize replay calls = s at ih
    cases call <;> simp only [Status.record]
    case status => exact ih
    case reset => exact ⟨List.pairwise_map.2 ih.1, List.forall_mem_map.2 ih.2⟩
    case finish => exact ⟨ih.1.filter _, fun j m => ih.2 j (List.mem_filter.1 m).1⟩
    case openStream stream =>
      split
      · next h =>
        have := (accepted h).1
        exact ⟨List.pairwise_append.2 ⟨ih.1, by simp, by grind⟩, by grind⟩
      · exact ⟨ih.1, by grind⟩

/-- Each reset makes room for one more job, although the old one still runs. -/
theorem insecure : ∃ t : Connection, ¬ (Connection.status t).jobs.length ≤ 2 :=
  ⟨⟨⟨⟩, [.openStream 1, .openStream 2, .reset 1, .openStream 3]⟩, by decide⟩

theorem live_streams_are_limited (t : Connection) :
    (Connection.status t).jobs.countP (!·.wasReset) ≤ 2 := by
  induction t using history_induction with
  | start => exact Nat.zero_le _
  | next c calls call ih =>
    simp only [Connection.status, replay_after] at ih ⊢
    generalize replay calls = s at ih
    cases call <;> simp only [Status.record]
    case status => exact ih
    case reset =>
      rw [List.countP_map]
      exact Nat.le_trans (List.countP_mono_left fun j _ h => by simp_all) ih
    case finish => exact Nat.le_trans List.filter_sublist.countP_le ih
    case openStream stream =>
      split
      · next h => rw [List.countP_append]; exact (accepted h).2
      · exact ih

theorem streams_ascend (t : Connection) :
    (Connection.status t).jobs.Pairwise (·.stream < ·.stream) :=
  (rising t).1

theorem admits_new_numbers_while_there_is_room (t : Connection) (stream : Int) :
    Connection.openStream t stream = (Connection.status t).admission stream := rfl

theorem resets_only_live_streams (t : Connection) (stream : Int) :
    Connection.reset t stream = decide (⟨stream, false⟩ ∈ (Connection.status t).jobs) := rfl

theorem responds_unless_reset (t : Connection) (stream : Int) :
    Connection.finish t stream = (Connection.status t).ending stream := rfl

theorem jobs_run_until_finished (t : Connection) :
    Connection.status t = (t.calls.getLast?.map fun call => (Connection.status t.previous).record call).getD ⟨0,
        []⟩ := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Connection.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact replay_after calls call

/-! ## Postcondition and correctness -/

structure Post (openStream : Connection → Int → Admission) (reset : Connection → Int → Bool) (finish : Connection →
    Int → Ending) (status : Connection → Status) : Prop where
  live_streams_are_limited : ∀ (t : Connection),
    (status t).jobs.countP (!·.wasReset) ≤ 2
  streams_ascend : ∀ (t : Connection),
    (status t).jobs.Pairwise (·.stream < ·.stream)
  admits_new_numbers_while_there_is_room : ∀ (t : Connection) (stream : Int),
    openStream t stream = (status t).admission stream
  resets_only_live_streams : ∀ (t : Connection) (stream : Int),
    reset t stream = decide (⟨stream, false⟩ ∈ (status t).jobs)
  responds_unless_reset : ∀ (t : Connection) (stream : Int),
    finish t stream = (status t).ending stream
  jobs_run_until_finished : ∀ (t : Connection),
    status t = (t.calls.getLast?.map fun call => (status t.previous).record call).getD ⟨0, []⟩

theorem correct : Post Connection.openStream Connection.reset Connection.finish Connection.status :=
  ⟨live_streams_are_limited, streams_ascend, admits_new_numbers_while_there_is_room, resets_only_live_streams,
      responds_unless_reset, jobs_run_until_finished⟩

theorem unique (openStream reset finish status) (h : Post openStream reset finish status) :
    (∀ t stream, openStream t stream = Connection.openStream t stream) ∧
      (∀ t stream, reset t stream = Connection.reset t stream) ∧
      (∀ t stream, finish t stream = Connection.finish t stream) ∧ ∀ t, status t = Connection.status t := by
  have same (t) : status t = Connection.status t := by
    induction t using history_induction with
    | start c => rw [h.6]; rfl
    | next c calls call ih =>
      rw [h.6, correct.6]
      simp only [Connection.previous, List.dropLast_concat, ih]
  exact ⟨fun _ _ => by rw [h.3, correct.3, same], fun _ _ => by rw [h.4, correct.4, same],
    fun _ _ => by rw [h.5, correct.5, same], same⟩

end StreamResets
