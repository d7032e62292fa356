package dogwatch.fx.games.music;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.music.MusicAction;
import dogwatch.sim.games.music.MusicView;
import dogwatch.sim.song.Voice;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** One performance of a song on screen. */
final class MusicBoard implements Board<MusicView> {
    private static final double EDGE = 24;
    private static final double MOOD_SECONDS = 4;
    private static final int SEGMENTS = 20;
    private static final double METER_HEIGHT = 12;

    private final BoardContext<MusicAction> context;
    private final Look look;
    private final SongPlayback playback;
    private final List<NoteLanes> highways = new ArrayList<>();
    private final List<Controls> controls = new ArrayList<>();
    private final List<Scorecard> tallies = new ArrayList<>();
    private final Bandstand bandstand;
    private final Meter progress = new Meter(SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT);
    private final Meter crowd = new Meter(SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT);
    private final Label pay = Type.LEAD.paragraph("", Tone.YELLOW);
    private final Label soundNotice = Type.NOTE.paragraph("", Tone.CAUTION);
    private MusicView view;
    private double mood = 0.5;

    MusicBoard(BoardContext<MusicAction> context, MusicView first) {
        this.context = context;
        look = context.look();
        view = first;
        playback = new SongPlayback(look, first, context.seating().pace());
        context.pieces().add(MusicLayers.STAGE, new Backdrop(look, Art.of(MusicBoard.class, "stage")));
        double width = GameView.WIDEST.getWidth();
        for (int index = 0; index < first.stands().size(); index++) {
            Seat seat = new Seat(index);
            highways.add(
                    new NoteLanes(context, playback, first, seat, index == 0 ? EDGE : width - EDGE - NoteLanes.WIDTH));
            controls.add(new Frets(seat));
            tallies.add(new Scorecard(look));
        }
        bandstand = new Bandstand(
                context,
                first.song(),
                EDGE + NoteLanes.WIDTH,
                highways.size() == 1 ? width : width - EDGE - NoteLanes.WIDTH);
        soundNotice.setId("sound-notice");
        soundNotice.setGraphic(Icon.WARNING.node());
        soundNotice.setGraphicTextGap(Boxes.GAP);
        tally();
    }

    @Override
    public Node status() {
        VBox status = new VBox(
                Boxes.GAP,
                Type.HEADING.paragraph(view.song().title()),
                soundNotice,
                progress,
                Type.CAPTION.label(look.text("status.crowd")),
                Tone.GOOD.on(crowd));
        status.getChildren().addAll(tallies);
        status.getChildren().add(pay);
        return status;
    }

    @Override
    public void show(MusicView next) {
        MusicView before = view;
        view = next;
        playback.follow(next.now());
        if (!next.stands().equals(before.stands()) || !next.pay().isEmpty()) {
            IntStream.range(0, highways.size())
                    .forEach(seat -> highways.get(seat).show(next.stands().get(seat)));
            tally();
        }
    }

    private void tally() {
        for (int seat = 0; seat < tallies.size(); seat++) {
            tallies.get(seat).show(view.stands().get(seat));
        }
        pay.setText(
                view.pay().isEmpty() ? "" : look.text("status.pay", view.pay().get(0)));
    }

    @Override
    public void frame(double seconds) {
        int now = playback.now();
        Map<Voice, Boolean> played = new EnumMap<>(Voice.class);
        for (int seat = 0; seat < highways.size(); seat++) {
            highways.get(seat).frame(now, seconds);
            played.put(view.stands().get(seat).instrument(), highways.get(seat).playing());
        }
        mood = Ease.follow(
                mood, highways.stream().mapToDouble(NoteLanes::form).average().orElseThrow(), seconds, MOOD_SECONDS);
        bandstand.frame(now, seconds, mood, played);
        crowd.showing(mood);
        progress.showing((double) now / Math.max(1, view.song().lastOnset()));
        // Two scorecards leave room for one line only.
        soundNotice.setText(playback.notice(tallies.size() > 1).orElse(""));
        Boxes.show(soundNotice, !soundNotice.getText().isEmpty());
    }

    @Override
    public void matchClosed() {
        playback.close();
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return controls.get(seat.index());
    }

    /** One player's keys. Each press is timestamped and sent at once, without waiting for a tick. */
    private final class Frets implements Controls {
        private final Seat seat;

        Frets(Seat seat) {
            this.seat = seat;
        }

        private void hit(int lane) {
            highways.get(seat.index()).press(lane);
            context.act(seat, new MusicAction.Hit(lane, playback.now()));
        }

        @Override
        public void key(KeyControl control, boolean down) {
            if (down && NoteLanes.KEYS.contains(control)) {
                hit(NoteLanes.KEYS.indexOf(control));
            }
        }

        @Override
        public void pointer(Pointer pointer) {
            if (pointer.gesture() == Pointer.Gesture.PRESS) {
                highways.get(seat.index()).laneAt(pointer.at()).ifPresent(this::hit);
            }
        }

        @Override
        public void tick() {}

        @Override
        public void release() {}
    }
}
