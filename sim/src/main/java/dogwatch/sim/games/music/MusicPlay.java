package dogwatch.sim.games.music;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One song being played. A press is judged by its own timestamp, which must be close to the game's clock. */
final class MusicPlay implements Play<MusicAction, MusicView> {
    /** Time for the first notes to come down the lanes. */
    static final int LEAD_IN_MILLIS = 2000;

    private static final int MOST_SKEW_MILLIS = 1000;
    private static final int TAIL_MILLIS = MOST_SKEW_MILLIS + 500;
    private static final int PARTIAL_SCORE = Medal.BRONZE.score() / 2;
    private static final int NEAR_MISS_POINTS = 50;
    private static final double MILLIS_PER_MINUTE = 60_000;
    private static final double TIPS_PER_CHARISMA = 0.03;
    private static final int MOST_AT_ONCE = 2;

    private final MusicOptions options;
    private final Song song;
    private List<MusicView.PlayerPart> stands;
    private int ticks;
    private int presses;

    MusicPlay(MusicOptions options, int seats) {
        this.options = options;
        song = options.booking().song();
        int first = Voice.INSTRUMENTS.indexOf(options.booking().instrument());
        stands = IntStream.range(0, seats)
                .mapToObj(seat -> stand(Voice.INSTRUMENTS.get((first + seat) % Voice.INSTRUMENTS.size())))
                .toList();
    }

    private MusicView.PlayerPart stand(Voice instrument) {
        List<SongNote> chart = new ArrayList<>();
        for (SongNote note : song.of(instrument)) {
            List<SongNote> latest = chart.subList(Math.max(0, chart.size() - MOST_AT_ONCE), chart.size());
            List<SongNote> together =
                    latest.stream().filter(other -> other.at() == note.at()).toList();
            boolean spaced = latest.stream().allMatch(other -> note.at() - other.at() >= options.gapMillis());
            if (spaced
                    && together.size() < MOST_AT_ONCE
                    && together.stream().noneMatch(other -> other.lane() == note.lane())) {
                chart.add(note);
            }
        }
        return new MusicView.PlayerPart(
                instrument, List.copyOf(chart), Collections.nCopies(chart.size(), NoteGrade.NONE), 0, null);
    }

    private int now() {
        return (int) Ticks.toMillis(ticks) - LEAD_IN_MILLIS;
    }

    @Override
    public Verdict act(Seat seat, MusicAction action) {
        MusicAction.Hit hit = (MusicAction.Hit) action;
        if (hit.lane() < 0 || hit.lane() >= SongNote.LANES) {
            return Verdict.refuse("refused.lane");
        } else if (Math.abs((long) hit.songMillis() - now()) > MOST_SKEW_MILLIS) {
            return Verdict.refuse("refused.time");
        }
        List<MusicView.PlayerPart> next = new ArrayList<>(stands);
        next.set(seat.index(), judge(stands.get(seat.index()), hit));
        stands = List.copyOf(next);
        return Verdict.accept();
    }

    /** Judges a press. One before the player's first note or after their last costs nothing. */
    private MusicView.PlayerPart judge(MusicView.PlayerPart stand, MusicAction.Hit hit) {
        List<SongNote> chart = stand.chart();
        Optional<Integer> nearest = IntStream.range(0, chart.size())
                .filter(index ->
                        chart.get(index).lane() == hit.lane() && stand.grades().get(index) == NoteGrade.NONE)
                .filter(index ->
                        NoteGrade.of(hit.songMillis() - chart.get(index).at()) != NoteGrade.NONE)
                .boxed()
                .min(Comparator.comparingInt(
                        index -> Math.abs(hit.songMillis() - chart.get(index).at())));
        if (nearest.isEmpty()) {
            boolean counts = Numbers.inRange(
                    hit.songMillis(),
                    chart.get(0).at() - NoteGrade.GOOD.withinMillis(),
                    chart.get(chart.size() - 1).at() + NoteGrade.GOOD.withinMillis());
            return counts
                    ? new MusicView.PlayerPart(
                            stand.instrument(),
                            chart,
                            stand.grades(),
                            stand.strays() + 1,
                            new MusicView.Press(++presses, hit.lane(), NoteGrade.NONE, 0))
                    : stand;
        }
        int error = hit.songMillis() - chart.get(nearest.get()).at();
        List<NoteGrade> grades = new ArrayList<>(stand.grades());
        grades.set(nearest.get(), NoteGrade.of(error));
        return new MusicView.PlayerPart(
                stand.instrument(),
                chart,
                List.copyOf(grades),
                stand.strays(),
                new MusicView.Press(++presses, hit.lane(), NoteGrade.of(error), error));
    }

    @Override
    public void tick() {
        ticks++;
    }

    private boolean over() {
        return now() >= song.lastOnset() + TAIL_MILLIS;
    }

    private int score() {
        return (int) Math.round(
                stands.stream().mapToInt(MusicView.PlayerPart::score).average().orElseThrow());
    }

    @Override
    public MusicView view(Seat seat) {
        return new MusicView(song, seat.index(), now(), stands, over() ? pay() : List.of());
    }

    /** Returns each person's fee. Only the time in which they have notes counts, so long silences earn nothing. */
    private List<Integer> pay() {
        return IntStream.range(0, Math.min(stands.size(), options.charisma().size()))
                .mapToObj(seat -> {
                    double minutes =
                            Math.min(song.lastOnset(), stands.get(seat).chart().size() * (double) MOST_SKEW_MILLIS)
                                    / MILLIS_PER_MINUTE;
                    double fee = minutes * options.creditsPerMinute() * score() / MiniGameResult.MAX_SCORE;
                    return score() < PARTIAL_SCORE
                            ? 0
                            : (int) Math.round(fee
                                    * (1
                                            + TIPS_PER_CHARISMA
                                                    * options.charisma().get(seat)));
                })
                .toList();
    }

    @Override
    public Optional<Result> result() {
        return over() ? Optional.of(graded()) : Optional.empty();
    }

    private Result graded() {
        int score = score();
        int notes = stands.stream().mapToInt(stand -> stand.chart().size()).sum();
        int missed =
                stands.stream().mapToInt(stand -> stand.count(NoteGrade.NONE)).sum();
        int perfect = stands.stream()
                .mapToInt(stand -> stand.count(NoteGrade.PERFECT))
                .sum();
        Message reason = Message.of(
                "result.played",
                notes - missed,
                notes,
                perfect,
                stands.stream().mapToInt(MusicView.PlayerPart::strays).sum());
        if (score >= Medal.BRONZE.score()) {
            return Result.of(Outcome.SUCCESS, score, reason);
        }
        int lacking = (score >= PARTIAL_SCORE ? Medal.BRONZE.score() : PARTIAL_SCORE) - score;
        Result result = Result.of(score >= PARTIAL_SCORE ? Outcome.PARTIAL : Outcome.FAILURE, score, reason);
        return lacking <= NEAR_MISS_POINTS ? result.withNearMiss(Message.of("result.near", lacking)) : result;
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : graded();
    }

    @Override
    public void digest(Digest out) {
        out.add(ticks).add(presses);
        for (MusicView.PlayerPart stand : stands) {
            out.add(stand.strays());
            stand.grades().forEach(grade -> out.add(grade.withinMillis()));
        }
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        return false;
    }
}
