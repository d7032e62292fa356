package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Skater;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Rectangle;

/** The page on which each seat picks its skaters and, before the first period, the length of the match. */
final class LineUpPage {
    private static final Vec TITLE = new Vec(64, 176);
    private static final Rectangle2D FIRST_LENGTH = new Rectangle2D(752, 146, 124, 44);
    private static final double LENGTH_PITCH = 132;
    private static final Vec LENGTH_KEYS = new Vec(738, 174);
    private static final Rectangle2D FIRST_CARD = new Rectangle2D(62, 232, 206, 190);
    private static final Vec CARD_PITCH = new Vec(219, 234);
    private static final Vec HEADING = new Vec(2, -12);
    private static final double CURSOR_RIM = 5;

    // This position and those below are relative to a card's top left corner.
    private static final Vec FACE = new Vec(46, 40);
    private static final Vec JERSEY = new Vec(46, 72);
    private static final double JERSEY_ZOOM = 0.62;
    private static final Vec NAME = new Vec(88, 30);
    private static final Vec ROLE = new Vec(88, 52);
    private static final Vec STATE = new Vec(88, 76);
    private static final Vec FIRST_SKILL = new Vec(12, 108);
    private static final double SKILL_PITCH = 23;
    private static final Rectangle2D BAR = new Rectangle2D(84, -10, 72, 9);
    private static final Vec FIGURE = new Vec(184, 0);

    private final BoardContext<HockeyAction> context;
    private final Look look;
    private final InfoPage page;

    private record Subject(List<Bench> benches, int length, List<Integer> cursors) {}

    LineUpPage(BoardContext<HockeyAction> context) {
        this.context = context;
        look = context.look();
        page = new InfoPage(look);
        HockeyLayout.Layer.PAGES.add(context, page);
    }

    static Rectangle2D cardOf(int side, int skater) {
        return shifted(FIRST_CARD, new Vec(skater * CARD_PITCH.x(), side * CARD_PITCH.y()));
    }

    static Rectangle2D lengthButton(int choice) {
        return shifted(FIRST_LENGTH, new Vec(choice * LENGTH_PITCH, 0));
    }

    private static Rectangle2D shifted(Rectangle2D place, Vec by) {
        return new Rectangle2D(place.getMinX() + by.x(), place.getMinY() + by.y(), place.getWidth(), place.getHeight());
    }

    private static Vec cornerOf(Rectangle2D place) {
        return new Vec(place.getMinX(), place.getMinY());
    }

    /** Draws the page. {@code cursors} holds the skater under each seat's cursor. */
    void draw(HockeyView view, List<Integer> cursors) {
        page.rebuildIfChanged(
                view.phase() == HockeyView.Phase.LINE_UP ? new Subject(view.benches(), view.length(), cursors) : null,
                () -> write(view, cursors));
    }

    private void write(HockeyView view, List<Integer> cursors) {
        page.plate(HockeyLayout.PAGE, Tone.PANEL, Tone.LINE);
        page.from(
                InstrumentText.ADVICE,
                TITLE,
                view.period() > HockeyView.PERIODS
                        ? look.text("line.sudden_death")
                        : look.text("line.title", view.period()),
                Tone.YELLOW);
        if (view.opening()) {
            List<Integer> lengths = view.options().clock().periodSeconds();
            page.upTo(
                    InstrumentText.ENGRAVED,
                    LENGTH_KEYS,
                    look.text(
                            "line.length",
                            context.keyName(Seat.FIRST, KeyControl.UP),
                            context.keyName(Seat.FIRST, KeyControl.DOWN)),
                    Tone.MUTED);
            for (int choice = 0; choice < lengths.size(); choice++) {
                page.button(
                        lengthButton(choice),
                        look.text("line.periods", HockeyView.PERIODS, Texts.clock(lengths.get(choice))),
                        Tone.YELLOW,
                        choice == view.length());
            }
        }
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            page.from(
                    InstrumentText.ADVICE,
                    cornerOf(cardOf(side, 0)).plus(HEADING),
                    look.texts().name("club", HockeyLayout.clubOf(view, side)),
                    HockeyLayout.toneOf(view, side));
            IntStream.range(0, Club.SKATERS).forEach(skater -> card(view, side, skater));
        }
        for (int index = 0; index < cursors.size(); index++) {
            cursor(view, new Seat(index), cursors.get(index));
        }
    }

    private void card(HockeyView view, int side, int number) {
        Skater skater = view.options().team(side).roster().get(number);
        Bench bench = view.benches().get(side);
        Bench.Shape shape = bench.shapes().get(number);
        Vec corner = cornerOf(cardOf(side, number));
        int onIce = bench.onIce().indexOf(number);
        page.plate(
                cardOf(side, number),
                shape.ejected() ? Tone.GROUND : Tone.RAISED,
                onIce >= 0 ? HockeyLayout.toneOf(view, side) : Tone.LINE);
        page.picture(HockeyLayout.kitted(view, side, "jersey", "").zoomed(JERSEY_ZOOM), corner.plus(JERSEY));
        page.picture(Athletes.face(HockeyLayout.clubOf(view, side), number), corner.plus(FACE));
        page.from(InstrumentText.ADVICE, corner.plus(NAME), Athletes.name(look, skater.name()), Tone.TEXT);
        page.from(InstrumentText.ENGRAVED, corner.plus(ROLE), look.texts().name("role", skater.role()), Tone.MUTED);
        if (shape.ejected()) {
            page.picture(HockeyLayout.art("out"), corner.plus(FACE));
            page.from(InstrumentText.ENGRAVED, corner.plus(STATE), look.text("line.ejected"), Tone.DANGER);
        } else if (onIce >= 0) {
            Optional<LocalPlayer> player = Athletes.playerIn(context, view.seating(), TwoASide.leaderOf(side) + onIce);
            page.from(
                    InstrumentText.ENGRAVED,
                    corner.plus(STATE),
                    look.text(
                            "line.on_ice",
                            player.map(person -> look.texts().name("player", person))
                                    .orElse(look.text("player.bot"))),
                    player.map(Tone::of).orElse(Tone.TEXT));
        } else if (shape.knockdowns() > 0) {
            page.from(
                    InstrumentText.ENGRAVED,
                    corner.plus(STATE),
                    look.text("line.knockdowns", shape.knockdowns()),
                    Tone.CAUTION);
        }
        List<String> names = List.of("skill.skating", "skill.hitting", "skill.toughness", "skill.health");
        List<Integer> figures =
                List.of(skater.skating(), skater.hitting(), skater.toughness(), (int) Math.ceil(shape.health()));
        for (int row = 0; row < names.size(); row++) {
            Vec start = corner.plus(FIRST_SKILL).plus(new Vec(0, row * SKILL_PITCH));
            boolean health = row == names.size() - 1;
            page.from(InstrumentText.ENGRAVED, start, look.text(names.get(row)), Tone.MUTED);
            page.bar(
                    shifted(BAR, start),
                    figures.get(row) / (health ? Bench.FULL_HEALTH : Skater.MOST_SKILL),
                    health ? Tone.ofHealth(shape.health()) : HockeyLayout.toneOf(view, side));
            page.upTo(InstrumentText.SCALE, start.plus(FIGURE), String.valueOf(figures.get(row)), Tone.TEXT);
        }
    }

    private void cursor(HockeyView view, Seat seat, int skater) {
        Optional<LocalPlayer> player = context.seating().playerIn(seat);
        OptionalInt vacancy = view.vacancyOf(seat);
        if (player.isEmpty() || vacancy.isEmpty()) {
            return;
        }
        int side = TwoASide.sideOf(vacancy.getAsInt());
        // Enlarge the second seat's outline, so that both show when two cursors are on one card.
        double inset = seat.equals(Seat.FIRST) ? 0 : -CURSOR_RIM;
        Rectangle2D card = cardOf(side, skater);
        Rectangle rim = page.plate(
                new Rectangle2D(
                        card.getMinX() + inset,
                        card.getMinY() + inset,
                        card.getWidth() - 2 * inset,
                        card.getHeight() - 2 * inset),
                Tone.RAISED,
                Tone.of(player.get()));
        rim.setFill(null);
        rim.setStrokeWidth(CURSOR_RIM);
        String name = look.texts().name("player", player.get());
        page.put(FrameSprite.placed(
                new TextPlate(look, InstrumentText.ENGRAVED).say(name, Tone.of(player.get())),
                cornerOf(card).plus(new Vec(card.getWidth() - Boxes.MARGIN * (1 + 2 * seat.index()), 0))));
        String prompt = look.text(
                view.seating().seated(vacancy.getAsInt()) ? "line.pick_own" : "line.pick_mate",
                name,
                context.keyName(seat, KeyControl.LEFT),
                context.keyName(seat, KeyControl.RIGHT),
                context.keyName(seat, KeyControl.ACTION));
        page.from(
                InstrumentText.ENGRAVED,
                cornerOf(cardOf(side, 1 + 2 * (view.seating().placeOf(seat) % 2)))
                        .plus(HEADING),
                prompt,
                Tone.of(player.get()));
    }
}
