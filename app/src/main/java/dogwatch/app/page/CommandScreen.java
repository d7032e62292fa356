package dogwatch.app.page;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Figure;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandModel;
import dogwatch.viewmodels.command.CommandText;
import dogwatch.viewmodels.command.ControlFace;
import dogwatch.viewmodels.command.CrewText;
import dogwatch.viewmodels.command.TurnText;
import dogwatch.viewmodels.kit.RefitAim;
import dogwatch.viewmodels.kit.RefitReading;
import dogwatch.viewmodels.space.SpaceText;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Command's screen: its calls and tasks, the course, and what it can ask of the crew. */
final class CommandScreen {

    private static final String CREW = "crew";
    private static final Texts TEXTS = PageTexts.COMMAND;
    private static final Tone TONE = Tone.of(Station.COMMAND);

    /** How far from the scope's middle a contact lies, as a share of its size, when it is alongside and at the horizon. */
    private static final double NEAREST = 0.22;

    private static final double FARTHEST = 0.5;

    private final WatchParts watch;
    private final ShipState ship;
    private final CommandModel model = new CommandModel(command -> {}, event -> {});
    private final CommandText text = new CommandText(model, TEXTS);

    CommandScreen(WatchParts watch) {
        this.watch = watch;
        ship = watch.ship();
        model.show(ship);
    }

    PageView view() {
        Tab calls = watch.callsTab(
                TaskCardModel.at(Station.COMMAND, watch.view(), PageTexts.CARDS, TaskCards.STAKES),
                task -> TaskCards.of(task, CommandScreen::placeFor),
                Lists.plus(TaskCards.repairs(Station.COMMAND, watch.view()), outlook("outlook")));
        // The crew's tab comes first, while the model still has its own choice of contact.
        Tab crew = crewTab();
        return PageView.of(
                "command",
                WatchParts.header(ship, TEXTS.name("station", Station.COMMAND), watch.player(), TONE),
                List.of(calls, courseTab(), crew, watch.logTab()));
    }

    private static Optional<Press.Place> placeFor(Condition goal) {
        return CommandModel.controlFor(goal)
                .map(control -> new Press.Place(
                        CommandControl.HEADINGS.contains(control) ? WatchParts.COURSE : CREW, idOf(control)));
    }

    private static String idOf(CommandControl control) {
        return "control-" + Keys.of(control);
    }

    private Tab courseTab() {
        List<Card> cards = new ArrayList<>();
        boolean hitComing = new TurnText(text).strike().isPresent();
        if (hitComing) {
            cards.add(turn());
        }
        Fork fork = ship.course().fork();
        if (fork != null) {
            cards.add(fork(fork));
        }
        int waiting = (hitComing ? 1 : 0)
                + (fork != null && fork.chosen() == null ? 1 : 0)
                + (model.wanted(CommandControl.CONTACT)
                                || CommandControl.HEADINGS.stream().anyMatch(model::wanted)
                        ? 1
                        : 0);
        cards.add(heading());
        List<Refit> refits = ship.refitsAt(Station.COMMAND);
        List<Press> unaimed =
                refits.stream().filter(refit -> !aimed(refit)).map(this::press).toList();
        model.contacts()
                .forEach(contact -> cards.add(steeringBy(contact, Lists.without(refits, refit -> !aimed(refit)))));
        List<Press> rack =
                model.contacts().isEmpty() ? refits.stream().map(this::press).toList() : unaimed;
        if (!rack.isEmpty()) {
            cards.add(Card.of("refits", TEXTS.get("command.refits"), TONE).offering(rack));
        }
        if (!hitComing) {
            cards.add(turn());
        }
        return new Tab(WatchParts.COURSE, TEXTS.get("plate.course"), waiting, cards, List.of());
    }

    private static boolean aimed(Refit refit) {
        return RefitTerms.of(refit).target() == RefitTerms.Target.CONTACT;
    }

    private Card fork(Fork fork) {
        return Card.of("fork", text.space().timeTo(fork), Tone.CAUTION)
                .offering(CommandControl.LANES.stream()
                        .filter(model::present)
                        .map(control -> press(control, TONE)
                                .withPicture(Picture.wide(
                                        "space",
                                        "strip-" + Keys.of(model.lane(control).orElseThrow()))))
                        .toList());
    }

    private Card outlook(String id) {
        Lane lane = ship.course().lane();
        Figure scope = new Figure.Scope(
                Picture.wide("space", "sky-" + Keys.of(lane)),
                model.contacts().stream().map(this::markOf).toList(),
                model.contact().map(Contact::id).orElse(null),
                ShipTravel.speed(ship) > 0);
        return Card.of(id, TEXTS.get("course.now", TEXTS.name("lane", lane)), TONE)
                .withFigure(scope)
                .saying(Line.plain(text.space().steering()), Line.muted(TEXTS.name("lane.effect", lane)));
    }

    private Card heading() {
        return outlook("heading")
                .saying(Line.muted(model.contacts().isEmpty() ? TEXTS.get("contact.none.advice") : ""))
                .offering(press(CommandControl.HOLD, TONE), press(CommandControl.STOP, TONE))
                .withColumns(2);
    }

    private Figure.Mark markOf(Contact contact) {
        double reach = Numbers.lerp(
                NEAREST, FARTHEST, Math.sqrt(Math.min(1, contact.track().range() / Sensors.HORIZON)));
        double angle = Math.toRadians(contact.track().bearing());
        return new Figure.Mark(
                contact.id(),
                contact.label(),
                pictureOf(contact),
                rounded(0.5 + reach * Math.cos(angle)),
                rounded(0.5 + reach * Math.sin(angle)),
                contact.track().inbound() ? "inbound" : "near",
                List.of());
    }

    private static double rounded(double share) {
        return Texts.percent(share) / 100.0;
    }

    private static Picture pictureOf(Contact contact) {
        ContactKind kind = contact.kind();
        return Picture.icon("space", "contact-" + (kind == null ? "unknown" : Keys.of(kind)), SpaceText.tone(contact));
    }

    private Card steeringBy(Contact contact, List<Refit> refits) {
        model.selectContact(contact.id());
        ControlFace face = text.face(CommandControl.CONTACT);
        return Card.of("contact-" + contact.id(), face.title(), SpaceText.tone(contact))
                .withOnlyFor(contact.id())
                .withPicture(pictureOf(contact))
                .saying(Line.of(face.status()), Line.of(face.note()))
                .offering(
                        press(CommandControl.CLOSE, TONE),
                        press(CommandControl.RUN, TONE),
                        press(CommandControl.LOCK, Tone.of(Station.SENSORS)))
                .offering(refits.stream().map(this::press).toList())
                .withColumns(2);
    }

    private Card turn() {
        TurnText turn = new TurnText(text);
        Card card = Card.of("turn", TEXTS.get("plate.turn"), turn.strike().isPresent() ? Tone.DANGER : Tone.MUTED);
        return turn.strike().isEmpty()
                ? card.saying(Line.muted(text.face(CommandControl.PORT).advice()))
                : card.saying(Line.of(turn.countdown()), Line.of(turn.duration()))
                        .offering(press(CommandControl.PORT, TONE), press(CommandControl.STARBOARD, TONE));
    }

    private Tab crewTab() {
        Supplies stock = ship.supplies();
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of("alert", TEXTS.get("plate.alert"), TONE)
                .withReadings(List.of(
                        Reading.outOfAHundred(
                                TEXTS.get("supplies.morale"),
                                stock.morale(),
                                stock.morale() < Supplies.LOW_MORALE ? Tone.DANGER : TONE),
                        Reading.of(TEXTS.get("supplies.pay"), Math.round(stock.pay()), Tone.YELLOW),
                        Reading.of(
                                TEXTS.get("supplies.parts"),
                                stock.allParts(),
                                stock.allParts() == 0 ? Tone.DANGER : Tone.TEXT)))
                .offering(Stream.of(Posture.values())
                        .map(posture -> press(CommandControl.of(posture), ShipTones.of(posture)))
                        .toList()));
        for (CrewPost post : ship.posts()) {
            Tone tone = Tone.of(post.station());
            List<CommandControl> requests = CommandControl.requestsOf(post.station());
            if (!requests.isEmpty()) {
                cards.add(Card.of(
                                "ask-" + Keys.of(post.station()),
                                TEXTS.get("command.ask", TEXTS.name("station", post.station()), post.holder()),
                                tone)
                        .saying(Line.of(new CrewText(text).busyWith(post.station())))
                        .offering(requests.stream()
                                .map(control -> press(control, tone))
                                .toList())
                        .withColumns(requests.size()));
            }
        }
        long waiting = Stream.of(Posture.values())
                .map(CommandControl::of)
                .filter(model::wanted)
                .count();
        return new Tab(CREW, TEXTS.get("tab.crew"), waiting, cards, List.of());
    }

    private Press press(CommandControl control, Tone tone) {
        ControlFace face = text.face(control);
        Press press = Press.of(
                        idOf(control),
                        face.title(),
                        tone,
                        model.command(control).map(PageAction::of).orElse(null))
                .saying(Line.of(face.status()), Line.of(face.note()));
        return switch (face.state()) {
            case DISABLED -> press.refusing(face.advice());
            // A request that is in force would be refused as asked already, and any other control would change nothing.
            case IN_FORCE ->
                press.inForceIf(true).withAction(model.refusal(control).isPresent() ? null : press.action());
            case READY ->
                model.wanted(control)
                        ? press.saying(new Line(TEXTS.get("command.wanted"), Tone.YELLOW, Symbol.STAR))
                        : press;
        };
    }

    private Press press(Refit refit) {
        RefitReading reading = new RefitReading(ship, refit, RefitAim.at(model.contact()), PageTexts.REFITS);
        Press press = Press.of(
                        "refit-" + Keys.of(refit), TEXTS.name("refit", refit), TONE, PageAction.of(reading.command()))
                .withPicture(Picture.of(refit))
                .saying(Line.of(reading.standing()), Line.of(reading.advice()));
        return switch (reading.state()) {
            case READY -> press;
            case RUNNING -> press.inForceIf(true);
            case AUTOMATIC, BLOCKED, COOLING, SPENT ->
                press.refusing(reading.advice().text());
        };
    }
}
