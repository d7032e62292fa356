package dogwatch.stations.debrief;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Debrief;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The screen after a watch: the verdict beside three pages, for the story, the points, and the tasks and games. */
public final class DebriefScreen {
    private static final double VERDICT_WIDTH = 440;
    private static final double CREW_WIDTH = 372;
    private static final double ANIMATED_SECONDS = 1.5;

    /** A press this soon after the screen appears was meant for the watch. */
    private static final double STRAY_PRESS_SECONDS = 0.5;

    /** What the screen's buttons do. */
    public record Actions(Consumer<Task.Played> replay, Runnable export, Exits exits) {}

    /**
     * The ways out of the screen.
     *
     * @param nextKey the text key of the main button
     * @param deck empty if the screen does not offer the deck
     * @param back empty if there is no way back, so that the key for it leads on as well
     */
    public record Exits(String nextKey, Runnable next, Optional<Runnable> deck, Optional<Runnable> back) {}

    private enum Section {
        STORY,
        POINTS,
        TASKS
    }

    private enum Listed {
        GAMES,
        ALL
    }

    private final Look look;
    private final Debrief debrief;
    private final EntryTable table;
    private final ObjectProperty<Listed> listed = new SimpleObjectProperty<>();
    private final ObjectProperty<Section> section = new SimpleObjectProperty<>();
    private final Map<Section, Region> sections = new EnumMap<>(Section.class);
    private final Page page;
    private double age;

    /** The speed is the lowest game speed, in percent, that was used during the watch. */
    public DebriefScreen(
            Look shared, FrameClock clock, ShipState ended, AuthorPictures pictures, int speed, Actions actions) {
        look = shared.withTextsOf(Debrief.class);
        debrief = Debrief.of(ended);
        table = new EntryTable(look);
        listed.set(debrief.entries().stream().anyMatch(entry -> entry.game().isPresent()) ? Listed.GAMES : Listed.ALL);
        VerdictColumn verdict = new VerdictColumn(look, debrief, speed);
        TimelineChart chart = new TimelineChart(look, debrief, this::select);
        table.getSelectionModel().selectedItemProperty().subscribe(chart::mark);
        listed.subscribe(this::list);

        Panel timeline = Boxes.styled(new Panel(look.text("debrief.timeline"), chart), "tight");
        HBox lower =
                Boxes.growing(Boxes.columns(Boxes.GAP, Boxes.wide(crew(), CREW_WIDTH), Boxes.growing(tasks(actions))));
        if (StoryRecapPage.hasAStory(ended)) {
            sections.put(Section.STORY, scrolling(Section.STORY, new StoryRecapPage(look, pictures, debrief)));
        }
        sections.put(Section.POINTS, scrolling(Section.POINTS, new ScorePage(look, debrief)));
        sections.put(Section.TASKS, new VBox(Boxes.GAP, timeline, lower));
        // After a leg the player mostly wants to go on, and on the page of tasks the key for that opens a replay.
        Section usual = ended.scenario().script().leg() == null ? Section.TASKS : Section.POINTS;
        section.set(sections.containsKey(Section.STORY) ? Section.STORY : usual);
        VBox right = new VBox(Boxes.GAP, topRow(actions.exits()));
        sections.values().forEach(each -> right.getChildren().add(Boxes.growing(each)));
        section.subscribe(shown -> sections.forEach((each, region) -> Boxes.show(region, each == shown)));
        Region body = LargeText.on(look)
                ? new VBox(Boxes.GAP, verdict, right)
                : new HBox(Boxes.WIDE, left(verdict), Boxes.growing(right));
        page = new Page(
                look,
                "debrief",
                body,
                List.of(
                        Hint.of(look, "debrief.hint.page", KeyControl.LESS, KeyControl.MORE),
                        Hint.of(look, "debrief.hint.scroll", KeyControl.UP, KeyControl.DOWN)),
                actions.exits().back().orElse(actions.exits().next()));
        if (actions.exits().back().isEmpty()) {
            page.renameBack(look, "debrief.go_on");
        }
        if (!LargeText.on(look)) {
            body.setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.WIDE, Boxes.MARGIN));
        }
        page.addEventFilter(KeyEvent.KEY_PRESSED, this::turnPage);
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> goOn(event, actions.exits()));
        clock.animate(page, seconds -> {
            if (age < ANIMATED_SECONDS) {
                age += seconds;
                verdict.countUp(age);
                chart.reveal(age);
            }
        });
        look.play(Sounds.of(debrief.verdict() == WatchVerdict.WON ? Outcome.SUCCESS : Outcome.FAILURE));
    }

    private Region left(Region verdict) {
        ScrollPane left = Boxes.wide(ReadingPane.of(verdict, look.text("debrief")), VERDICT_WIDTH);
        left.setFitToHeight(true);
        return left;
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return section.get() == Section.TASKS ? table : requireNonNull(sections.get(section.get()));
    }

    private Node topRow(Exits exits) {
        Button deck = Buttons.plain(
                look,
                "debrief-deck",
                look.text("debrief.deck"),
                () -> exits.deck().ifPresent(Runnable::run));
        Boxes.show(deck, exits.deck().isPresent());
        Button next = Buttons.primary(look, "debrief-next", "", exits.next());
        section.subscribe(shown -> next.setText(
                shown == Section.TASKS
                        ? look.text(exits.nextKey())
                        : look.withKey(exits.nextKey(), KeyControl.CONFIRM)));
        return Boxes.row(
                Boxes.GAP,
                Segments.of(
                        look,
                        "debrief-page-",
                        List.copyOf(sections.keySet()),
                        each -> look.texts().name("debrief.page", each),
                        section),
                Boxes.spring(),
                deck,
                next);
    }

    private Region scrolling(Section which, Region content) {
        ScrollPane pane = ReadingPane.of(content, look.texts().name("debrief.page", which));
        pane.setId("debrief-scroll-" + Keys.of(which));
        return pane;
    }

    private void goOn(KeyEvent event, Exits exits) {
        if (section.get() != Section.TASKS
                && age >= STRAY_PRESS_SECONDS
                && !(event.getTarget() instanceof Button)
                && look.bindings().is(event, KeyControl.CONFIRM)) {
            event.consume();
            look.play(Sounds.PRESS);
            exits.next().run();
        }
    }

    private void turnPage(KeyEvent event) {
        int way =
                look.bindings().is(event, KeyControl.MORE) ? 1 : look.bindings().is(event, KeyControl.LESS) ? -1 : 0;
        if (way != 0) {
            List<Section> all = List.copyOf(sections.keySet());
            section.set(all.get(Math.floorMod(all.indexOf(section.get()) + way, all.size())));
            firstFocus().requestFocus();
            event.consume();
        }
    }

    private void list(Listed which) {
        table.getItems()
                .setAll(debrief.entries().stream()
                        .filter(entry -> which == Listed.ALL || entry.game().isPresent())
                        .toList());
        table.sort();
        table.getSelectionModel().selectFirst();
    }

    private void select(Debrief.Entry entry) {
        look.play(Sounds.PRESS);
        if (entry.game().isEmpty()) {
            listed.set(Listed.ALL);
        }
        table.getSelectionModel().select(entry);
        table.scrollTo(entry);
        table.requestFocus();
    }

    private Panel tasks(Actions actions) {
        Button replay = Buttons.plain(
                look,
                "debrief-replay",
                look.withKey("debrief.replay", KeyControl.CONFIRM),
                () -> table.getSelectionModel().getSelectedItem().game().ifPresent(actions.replay()));
        replay.disableProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(entry -> entry.game().isEmpty())
                        .orElse(true));
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                replay.fire();
            }
        });
        Button export = Buttons.plain(look, "debrief-export", look.text("debrief.export"), actions.export());
        Node which = Segments.of(
                look,
                "debrief-show-",
                List.of(Listed.values()),
                each -> look.texts().name("debrief.show", each),
                listed);
        return Boxes.styled(
                new Panel(
                        look.text("debrief.tasks"),
                        Boxes.growing(table),
                        Boxes.row(Boxes.GAP, which, Boxes.spring(), export, replay)),
                "tight",
                "dense");
    }

    private Panel crew() {
        VBox rows = new VBox(Boxes.GAP);
        rows.setId("debrief-crew");
        for (Debrief.Tally tally : debrief.tallies()) {

            Node points = Boxes.unsqueezed(Type.FIGURE.label(Integer.toString(tally.points())));
            rows.getChildren()
                    .add(new VBox(
                            Boxes.row(Boxes.GAP, Type.HEADING.label(tally.name()), Boxes.spring(), points),
                            Type.NOTE.paragraph(String.join("\n", tally.inWords(look.texts())))));
        }
        return Boxes.styled(
                new Panel(look.text("debrief.crew"), Boxes.growing(new FollowingScrollPane(rows))), "tight", "dense");
    }
}
