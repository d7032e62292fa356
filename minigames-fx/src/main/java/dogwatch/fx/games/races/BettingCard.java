package dogwatch.fx.games.races;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.instruments.BetButton;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.Bet;
import dogwatch.sim.games.races.BetKind;
import dogwatch.sim.games.races.Odds;
import dogwatch.sim.games.races.RacesAction;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.text.Text;

/** The bookmaker's board: each animal with its form and odds, and a dial for each bet. */
final class BettingCard extends Group {
    private static final double FIRST_ROW = 126;
    private static final double ROW = 82;
    private static final double HEADING_Y = 76;
    private static final Vec TITLE = new Vec(603, 39);
    private static final double ANIMAL_X = 108;
    private static final double NAME_X = 196;
    private static final double NOTE_DROP = 22;
    private static final double FORM_X = 470;
    private static final double FORM_PITCH = 44;
    private static final double FIGURE_DROP = 7;
    private static final Rectangle2D FIRST_DIAL = new Rectangle2D(704, 93, 226, 66);
    private static final double DIAL_PITCH = 240;
    private static final Rectangle2D RACE = new Rectangle2D(704, 596, 226, 64);
    private static final Rectangle2D LEAVE = new Rectangle2D(944, 596, 226, 64);
    private static final Vec TERMS = new Vec(40, 620);
    private static final double TROT_RATE = 1.4;
    /** The stakes that a dial steps through. */
    private static final List<Integer> STAKES =
            List.of(0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500);

    private static final List<BetKind> WAGERS = List.of(BetKind.values());
    /** The index of the row of buttons, which comes after the lanes. */
    private static final int BUTTONS = Runner.FIELD;

    private final Look look;
    private final BiConsumer<RacesAction, Vec> send;
    private final Group rows = new Group();
    private final List<AnimalFigure> animals = new ArrayList<>();
    private final List<BetButton> keys = new ArrayList<>();
    private final Text title;
    private RacesView view;
    private int row;
    private int column;

    /** Creates the card. {@code send} takes an action and the position at which to show any refusal. */
    BettingCard(Look look, RacesView first, BiConsumer<RacesAction, Vec> send) {
        this.look = look;
        this.send = send;
        view = first;
        for (int lane = 0; lane < Runner.FIELD; lane++) {
            for (int kind = 0; kind < WAGERS.size(); kind++) {
                Rectangle2D area = new Rectangle2D(
                        FIRST_DIAL.getMinX() + DIAL_PITCH * kind,
                        FIRST_DIAL.getMinY() + ROW * lane,
                        FIRST_DIAL.getWidth(),
                        FIRST_DIAL.getHeight());
                keys.add(new BetButton(look, area, Tone.YELLOW).withArrows());
            }
        }
        keys.add(new BetButton(look, RACE, Tone.GOOD));
        keys.add(new BetButton(look, LEAVE, Tone.STEEL));
        title = InstrumentText.ADVICE.centred(TITLE, "", look.color(Tone.GROUND));
        getChildren()
                .addAll(
                        new Backdrop(look, Art.of(BettingCard.class, "card")),
                        title,
                        rows,
                        InstrumentText.ENGRAVED.from(TERMS, look.text("card.terms"), look.color(Tone.TEXT)),
                        heading(FORM_X + 2 * FORM_PITCH, "card.form"),
                        heading(keys.get(0).middle().x(), "card.win"),
                        heading(keys.get(1).middle().x(), "card.place"));
        getChildren().addAll(keys);
        list();
        draw();
    }

    private Text heading(double x, String key) {
        return InstrumentText.ENGRAVED.centred(new Vec(x, HEADING_Y), look.text(key), look.color(Tone.TEXT));
    }

    void show(RacesView next) {
        boolean fresh = next.race() != view.race();
        view = next;
        if (fresh) {
            list();
        }
        draw();
    }

    private void list() {
        row = 0;
        column = 0;
        rows.getChildren().clear();
        animals.clear();
        title.setText(look.text("card.title", view.race(), view.options().races()));
        for (int lane = 0; lane < Runner.FIELD; lane++) {
            Runner runner = view.field().get(lane);
            double y = FIRST_ROW + ROW * lane;
            animals.add(FrameSprite.placed(new AnimalFigure(look, runner, lane, 1), new Vec(ANIMAL_X, y)));
            rows.getChildren()
                    .addAll(
                            animals.get(lane),
                            InstrumentText.ADVICE.from(
                                    new Vec(NAME_X, y), AnimalFigure.name(look, runner), look.color(Tone.TEXT)),
                            InstrumentText.ENGRAVED.from(
                                    new Vec(NAME_X, y + NOTE_DROP), note(lane, runner), look.color(Tone.CAUTION)));
            for (int past = 0; past < runner.form().size(); past++) {
                rows.getChildren().add(rosette(look, runner.form().get(past), new Vec(FORM_X + FORM_PITCH * past, y)));
            }
        }
    }

    static Node rosette(Look look, int place, Vec at) {
        Tone tone = switch (place) {
            case 1 -> Tone.YELLOW;
            case 2 -> Tone.TEXT;
            case 3 -> Tone.EMBER;
            default -> Tone.MUTED;
        };
        Art art = Art.of(BettingCard.class, tone == Tone.MUTED ? "unplaced" : "rosette")
                .tinted(tone);
        Text figure = InstrumentText.ADVICE.centred(
                new Vec(0, FIGURE_DROP),
                Integer.toString(place),
                look.color(tone == Tone.MUTED ? Tone.STEEL : Tone.GROUND));
        return FrameSprite.placed(new Group(look.sprites().centred(art), figure), at);
    }

    private String note(int lane, Runner runner) {
        int odds = view.odds().get(lane).win();
        if (runner.form().isEmpty()) {
            return look.text("note.new");
        } else if (runner.racesLeft() == 1) {
            return look.text("note.last");
        }
        return view.odds().stream().allMatch(other -> other.win() >= odds) ? look.text("note.favourite") : "";
    }

    private void draw() {
        for (int lane = 0; lane < Runner.FIELD; lane++) {
            Odds odds = view.odds().get(lane);
            for (int kind = 0; kind < WAGERS.size(); kind++) {
                BetKind betKind = WAGERS.get(kind);
                int stake = view.stakeOn(lane, betKind);
                String price = String.format(Locale.ROOT, "%.2f", (double) odds.on(betKind) / Odds.EVEN);
                String caption = stake == 0
                        ? look.text("dial.none")
                        : look.text("dial.pays", stake, (long) stake * odds.on(betKind) / Odds.EVEN);
                key(lane, kind)
                        .show(
                                odds.offers(betKind) ? caption : look.text("dial.closed"),
                                look.text(stake == 0 ? "dial.odds" : "dial.backed", price, stake),
                                lane == row && kind == column);
            }
        }
        key(BUTTONS, 0)
                .show(look.text("key.staked", view.staked()), look.text("key.race"), row == BUTTONS && column == 0);
        key(BUTTONS, 1).show("", look.text("key.leave"), row == BUTTONS && column == 1);
        key(BUTTONS, 1).setVisible(view.race() > 1);
    }

    private BetButton key(int atRow, int atColumn) {
        return keys.get(atRow * WAGERS.size() + atColumn);
    }

    void press(KeyControl control) {
        switch (control) {
            case UP -> move(row - 1, column);
            case DOWN -> move(row + 1, column);
            case LEFT, RIGHT -> move(row, 1 - column);
            case ACTION -> work(1);
            case OPTION -> work(-1);
            default -> {}
        }
    }

    private void move(int toRow, int toColumn) {
        int next = Math.floorMod(toRow, BUTTONS + 1);
        // Entering the row of buttons always selects the race, so that nobody leaves by accident.
        column = next == BUTTONS && (row != BUTTONS || view.race() == 1) ? 0 : toColumn;
        row = next;
        look.play(Sounds.PRESS);
        draw();
    }

    void click(Vec at) {
        IntStream.range(0, keys.size())
                .filter(index -> keys.get(index).under(at))
                .findFirst()
                .ifPresent(index -> {
                    row = index / WAGERS.size();
                    column = index % WAGERS.size();
                    draw();
                    work(row == BUTTONS ? 1 : keys.get(index).wayAt(at));
                });
    }

    private void work(int way) {
        Vec at = key(row, 0).middle();
        if (row == BUTTONS) {
            if (way > 0) {
                send.accept(column == 0 ? new RacesAction.Proceed() : new RacesAction.Leave(), at);
            }
            return;
        }
        BetKind betKind = WAGERS.get(column);
        int stake = stepped(view.stakeOn(row, betKind), way);
        send.accept(
                stake == 0
                        ? new RacesAction.Withdraw(row, betKind)
                        : new RacesAction.Back(new Bet(row, betKind, stake)),
                at);
    }

    /**
     * Returns the next stake up or down, capped at what the player has left. With nothing left it asks for one more, so
     * that the rules say why not.
     */
    private int stepped(int stake, int way) {
        if (way < 0) {
            return STAKES.stream().filter(step -> step < stake).reduce(0, Math::max);
        }
        return STAKES.stream().filter(step -> step > stake).reduce(stake + Math.max(1, view.balance()), Math::min);
    }

    void frame(double age) {
        for (int lane = 0; lane < animals.size(); lane++) {
            if (lane == row && !look.reducedMotion()) {
                animals.get(lane).run(TROT_RATE * age);
            } else {
                animals.get(lane).stand();
            }
        }
    }
}
