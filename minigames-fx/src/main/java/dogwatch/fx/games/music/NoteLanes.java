package dogwatch.fx.games.music;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.music.MusicView;
import dogwatch.sim.games.music.NoteGrade;
import dogwatch.sim.song.SongNote;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** One player's four lanes: the falling notes, and the feedback for every press and every miss. */
final class NoteLanes {
    /** The key for each lane, in StepMania's order. */
    static final List<KeyControl> KEYS = List.of(KeyControl.LEFT, KeyControl.DOWN, KeyControl.UP, KeyControl.RIGHT);

    static final double WIDTH = 344;

    private static final List<Tone> TONES = List.of(Tone.PINK, Tone.INFO, Tone.GOOD, Tone.YELLOW);
    private static final double LANE = 80;
    private static final double MARGIN = 12;
    private static final double TOP = 28;
    private static final double LINE = 570;
    private static final double BOTTOM = 652;
    private static final double UNITS_PER_MILLI = 0.36;
    private static final double KEY_Y = 634;
    private static final double NAME_Y = 668;
    private static final double VERDICT_Y = 470;
    private static final double STREAK_Y = 430;
    private static final double PRESS_SECONDS = 0.14;
    private static final double VERDICT_SECONDS = 0.6;
    private static final double MISSED_OPACITY = 0.35;
    private static final int STREAK_SHOWN_FROM = 5;
    private static final int STREAK_CHEERED_EVERY = 10;
    private static final Sound CLUNK = Sound.of(
            Note.of(Note.Wave.SQUARE, 155, 0.14).slidingTo(120).withNoise(0.3),
            Note.of(Note.Wave.SQUARE, 165, 0.14).withGain(0.15));
    private static final Sound DROPPED =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 110, 0.1).slidingTo(70).withNoise(0.4));

    private final BoardContext<?> context;
    private final Look look;
    private final SongPlayback playback;
    private final double left;
    private final List<List<Entity>> gems = new ArrayList<>();
    private final List<Entity> lit = new ArrayList<>();
    private final double[] litFor = new double[SongNote.LANES];
    private final Text verdict;
    private final Text streakFigure;
    private MusicView.PlayerPart stand;
    private double verdictFor;
    private int passed;
    private int streak;

    NoteLanes(BoardContext<?> context, SongPlayback playback, MusicView first, Seat seat, double left) {
        this.context = context;
        this.playback = playback;
        this.left = left;
        look = context.look();
        stand = first.stands().get(seat.index());
        passed = (int)
                stand.chart().stream().filter(note -> gone(note, first.now())).count();
        Optional<LocalPlayer> player = context.seating().playerIn(seat);
        Tone tone = player.map(Tone::of).orElse(Tone.STEEL);
        Rectangle plate = new Rectangle(left, 0, WIDTH, GameView.WIDEST.getHeight());
        plate.setFill(look.color(Tone.GROUND));
        Node road = look.sprite(Art.of(NoteLanes.class, "highway").tinted(tone));
        road.setTranslateX(left);
        context.pieces().add(MusicLayers.ROAD, plate, road);
        for (int lane = 0; lane < SongNote.LANES; lane++) {
            gems.add(new ArrayList<>());
            context.pieces().add(MusicLayers.ROAD, target(lane), art("target", lane));
            lit.add(context.pieces()
                    .add(
                            MusicLayers.LIGHTS,
                            target(lane),
                            Art.of(NoteLanes.class, "pressed").tinted(TONES.get(lane))));
            String key = player.isPresent() ? context.keyName(seat, KEYS.get(lane)) : "";
            context.pieces()
                    .add(
                            MusicLayers.WORDS,
                            InstrumentText.ENGRAVED.centred(
                                    new Vec(target(lane).x(), KEY_Y), key, look.color(Tone.TEXT)));
        }
        String who = player.map(each -> look.texts().name("player", each)).orElse(look.text("player.bot"));
        verdict = InstrumentText.ADVICE.centred(new Vec(left + WIDTH / 2, VERDICT_Y), "", look.color(Tone.TEXT));
        streakFigure =
                InstrumentText.BIG_READOUT.centred(new Vec(left + WIDTH / 2, STREAK_Y), "", look.color(Tone.STEEL));
        Text name = InstrumentText.ADVICE.centred(
                new Vec(left + WIDTH / 2, NAME_Y),
                look.text("stand", who, look.texts().name("voice", stand.instrument())),
                look.color(tone));
        context.pieces().add(MusicLayers.WORDS, verdict, streakFigure, name);
    }

    private static Art art(String kind, int lane) {
        return Art.of(NoteLanes.class, kind + "-" + Keys.of(KEYS.get(lane))).tinted(TONES.get(lane));
    }

    private Vec target(int lane) {
        return new Vec(left + MARGIN + LANE * (lane + 0.5), LINE);
    }

    OptionalInt laneAt(Vec point) {
        return IntStream.range(0, SongNote.LANES)
                .filter(lane -> Math.abs(point.x() - target(lane).x()) <= LANE / 2)
                .findFirst();
    }

    private static boolean gone(SongNote note, int now) {
        return now - note.at() > NoteGrade.GOOD.withinMillis();
    }

    /** Returns the points earned per note so far, from 0 to 1, or 0.5 before any note has passed. */
    double form() {
        return passed == 0 ? 0.5 : Math.min(1, stand.points() / passed);
    }

    boolean playing() {
        return Arrays.stream(litFor).anyMatch(seconds -> seconds > 0);
    }

    void press(int lane) {
        litFor[lane] = PRESS_SECONDS;
    }

    void show(MusicView.PlayerPart next) {
        MusicView.Press press = next.last();
        boolean fresh = press != null && !press.equals(stand.last());
        stand = next;
        if (press == null || !fresh) {
            return;
        }
        press(press.lane());
        if (press.grade() == NoteGrade.NONE) {
            fail("verdict.stray", CLUNK);
            return;
        }
        playback.silence(stand.instrument(), false);
        String timing = press.errorMillis() < 0 ? "verdict.early" : "verdict.late";
        String grade = look.texts().name("grade", press.grade());
        boolean perfect = press.grade() == NoteGrade.PERFECT;
        say(perfect ? grade : look.text(timing, grade), perfect ? Tone.GOOD : Tone.YELLOW);
        if (++streak % STREAK_CHEERED_EVERY == 0) {
            context.effects().sparks(target(press.lane()), TONES.get(press.lane()));
        }
    }

    /** Shows a mistake, and mutes the player's instrument until they next hit a note. */
    private void fail(String wordsKey, Sound sound) {
        streak = 0;
        playback.silence(stand.instrument(), true);
        look.play(sound);
        say(look.text(wordsKey), Tone.DANGER);
    }

    private void say(String words, Tone tone) {
        verdict.setText(words);
        verdict.setFill(look.color(tone));
        verdictFor = VERDICT_SECONDS;
    }

    void frame(int now, double seconds) {
        List<SongNote> chart = stand.chart();
        for (; passed < chart.size() && gone(chart.get(passed), now); passed++) {
            if (stand.grades().get(passed) == NoteGrade.NONE) {
                fail("verdict.miss", DROPPED);
            }
        }
        verdictFor -= seconds;
        verdict.setVisible(verdictFor > 0);
        streakFigure.setText(streak < STREAK_SHOWN_FROM ? "" : look.text("streak", streak));
        for (int lane = 0; lane < SongNote.LANES; lane++) {
            lit.get(lane).setVisible(litFor[lane] > 0);
            litFor[lane] -= seconds;
        }
        drawNotes(now);
    }

    private void drawNotes(int now) {
        int[] used = new int[SongNote.LANES];
        List<SongNote> chart = stand.chart();
        int index = passed;
        while (index > 0 && y(chart.get(index - 1), now) < BOTTOM) {
            index--;
        }
        for (; index < chart.size() && y(chart.get(index), now) > TOP; index++) {
            SongNote note = chart.get(index);
            if (stand.grades().get(index) == NoteGrade.NONE && y(note, now) < BOTTOM) {
                Entity gem = gem(note.lane(), used[note.lane()]++);
                gem.setY(y(note, now));
                gem.setOpacity(index < passed ? MISSED_OPACITY : 1);
                gem.setVisible(true);
            }
        }
        for (int lane = 0; lane < SongNote.LANES; lane++) {
            gems.get(lane).stream().skip(used[lane]).forEach(gem -> gem.setVisible(false));
        }
    }

    private static double y(SongNote note, int now) {
        return LINE - (note.at() - now) * UNITS_PER_MILLI;
    }

    private Entity gem(int lane, int number) {
        if (number == gems.get(lane).size()) {
            gems.get(lane).add(context.pieces().add(MusicLayers.NOTES, target(lane), art("gem", lane)));
        }
        return gems.get(lane).get(number);
    }
}
