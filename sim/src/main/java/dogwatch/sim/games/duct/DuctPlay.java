package dogwatch.sim.games.duct;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.Conversation;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Duct Crawl. */
final class DuctPlay implements Play<CrewAction, DuctView> {
    /** The bar for mending moves in tenths, so that the view changes only a few times a second. */
    private static final int MEND_STEP_PERCENT = 10;

    private final DuctOptions options;
    private final Seat guide;
    private final int mendTicks;
    private final DuctMap guidesMap;
    private final List<Integer> vents;
    private final Machinery machinery;
    private final Conversation conversation = new Conversation();
    private final Directions directions = new Directions();
    private DuctMap map;
    private Trail trail;
    private int square;
    private Direction lastStep = Direction.UP;
    private List<Integer> mended = List.of();
    private int mendingTicks;
    private int hurts;
    private int beacons;
    private boolean shown;
    private @Nullable Integer marker;
    private @Nullable Fitting hurtBy;
    private int linesNoted;
    private int tick;
    private @Nullable Result result;

    DuctPlay(Setup<DuctOptions> setup, Rng rng) {
        options = setup.options();
        DuctOptions.Handicaps full = options.handicaps();
        guide = new Seat(rng.split("roles").nextInt(2));
        mendTicks = Ticks.of(
                options.timing().mendSeconds() + full.extraMendSeconds() * setup.intensity(ModifierType.DAMAGE));
        machinery = new Machinery(setup, rng.split("vents"));
        DuctDealer.Deal deal = new DuctDealer(options.layout(), rng.split("ducts")).deal();
        map = deal.map();
        square = deal.start();
        for (int sensor : shareOf(
                map.holding(Fitting.SENSOR),
                full.deadSensors() * setup.intensity(ModifierType.JAMMING),
                rng.split("sensors"))) {
            map = map.with(sensor, Fitting.NONE, 0);
        }
        DuctMap drawn = map;
        for (int place : shareOf(
                map.where(duct -> duct.stencil() != Symbol.NONE),
                full.unreadableStencils() * setup.intensity(ModifierType.GLITCH),
                rng.split("stencils"))) {
            drawn = drawn.with(place, map.at(place).stencilled(Duct.UNREADABLE));
        }
        guidesMap = drawn;
        vents = map.holding(Fitting.VENT);
        trail = new Trail(map.at(square));
        beacons = options.beacons();
    }

    private static List<Integer> shareOf(List<Integer> squares, double share, Rng rng) {
        return rng.shuffled(squares).subList(0, (int) Math.ceil(squares.size() * share));
    }

    @Override
    @Exhaustive(value = CrewAction.class, otherwise = CrewAction.Work.class)
    public Verdict act(Seat seat, CrewAction action) {
        if (action instanceof CrewAction.Say say) {
            return say(seat, say.phrase());
        }
        ControlInput input = ((CrewAction.Work) action).input();
        DuctView view = view(seat);
        if (!view.display().panel().takes(input)) {
            return Verdict.refuse("duct_crawl.refused.control");
        }
        switch (input.control()) {
            case GuidePanel.MAP -> marker = input.value();
            case GuidePanel.SHUTTERS -> machinery.choose(input.value());
            case CrawlerPanel.TOOLS -> useTool(input.value());
            default -> {
                DuctView.CrawlerSide side = requireNonNull(view.crawler());
                return crawl(Lists.find(
                        Topic.DIRECTIONS, way -> CrawlerPanel.step(side, way).equals(input)));
            }
        }
        return Verdict.accept();
    }

    private Verdict say(Seat seat, Phrase phrase) {
        if (!PhraseChoice.phrasesIn(seat.equals(guide) ? DuctChoices.GUIDE : DuctChoices.CRAWLER)
                .contains(phrase)) {
            return Verdict.refuse("duct_crawl.refused.phrase");
        }
        Verdict verdict = conversation.say(seat, phrase, DuctWords.count(phrase));
        if (verdict.accepted()) {
            directions.begun(phrase);
        }
        return verdict;
    }

    private void useTool(int tool) {
        if (tool == CrawlerPanel.BEACON) {
            beacons--;
            show();
            directions.answered(Topic.ASK_BEACON);
        } else {
            hurts++;
            mend();
        }
    }

    private Verdict crawl(Direction way) {
        if (mendingTicks > 0) {
            return Verdict.refuse("duct_crawl.refused.mending");
        } else if (machinery.sensesAt(map, square).shut(way)) {
            return Verdict.refuse("duct_crawl.refused.shut");
        }
        int next = map.beside(square, way);
        if (machinery.harms(map.at(next), next)) {
            trail.touch(way, map.at(next));
            hurt(map.at(next).fitting());
        } else {
            directions.stepped(way);
            hurtBy = null;
            move(way);
        }
        return Verdict.accept();
    }

    private void move(Direction way) {
        square = map.beside(square, way);
        lastStep = way;
        Duct duct = map.at(square);
        trail.step(way, duct);
        shown = false;
        if (duct.fitting().showsCrawler()) {
            show();
        }
        if (duct.fitting() == Fitting.FAULT && !mended.contains(square)) {
            mendingTicks = mendTicks;
        }
    }

    private void show() {
        shown = true;
        marker = square;
    }

    private void hurt(Fitting cause) {
        hurtBy = cause;
        directions.drop(conversation.heardBy(guide).unspoken());
        if (++hurts == options.hurts()) {
            result = grader().pulledOut(cause);
        }
    }

    private void mend() {
        mendingTicks = 0;
        mended = Lists.plus(mended, square);
        if (mended.size() == options.layout().faults()) {
            result = grader().mended(Ticks.toSeconds(tick));
        }
    }

    @Override
    public void tick() {
        tick++;
        machinery.tick();
        conversation.tick();
        Talk talk = conversation.heardBy(guide);
        for (Talk.Line line : talk.after(linesNoted)) {
            linesNoted = line.number();
            directions.heard(line.phrase(), line.seat() == guide.index(), talk.unspoken());
        }
        Duct here = map.at(square);
        if (machinery.harms(here, square)) {
            move(Duct.opposite(lastStep));
            hurt(here.fitting());
        } else if (mendingTicks > 0 && --mendingTicks == 0) {
            mend();
        }
    }

    private DuctView.Tally tally() {
        int mendLeft = MEND_STEP_PERCENT * (int) Math.ceil(100.0 * mendingTicks / mendTicks / MEND_STEP_PERCENT);
        return new DuctView.Tally(
                mended.size(), options.layout().faults(), hurts, options.hurts(), beacons, mendLeft, hurtBy);
    }

    private DuctGrader grader() {
        return new DuctGrader(options, tally());
    }

    @Override
    public DuctView view(Seat seat) {
        Talk talk = conversation.heardBy(seat);
        if (seat.equals(guide)) {
            return new DuctView(
                    seat.index(),
                    talk,
                    tally(),
                    null,
                    new DuctView.GuideSide(
                            guidesMap,
                            mended,
                            vents.stream().map(machinery::ventAt).toList(),
                            options.layout().shutters(),
                            machinery.chosen(),
                            machinery.opening(),
                            shown ? Integer.valueOf(square) : null,
                            marker));
        }
        return new DuctView(
                seat.index(),
                talk,
                tally(),
                new DuctView.CrawlerSide(
                        trail.here(),
                        trail.visited(),
                        trail.corner(),
                        machinery.sensesAt(map, square),
                        shown,
                        directions.steps(),
                        directions.questions()),
                null);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        if (why == StopReason.ABORT) {
            return Result.aborted();
        }
        Routes routes = Routes.shortest(map);
        return grader().outOfTime(Lists.without(map.holding(Fitting.FAULT), mended::contains).stream()
                .mapToInt(fault -> routes.cost(square, fault))
                .min()
                .orElse(Routes.BARRED));
    }

    @Override
    public void digest(Digest out) {
        map.ducts().forEach(duct -> duct.digest(out));
        mended.forEach(fault -> out.add(fault.longValue()));
        machinery.digest(out);
        conversation.digest(out);
        directions.digest(out);
        trail.digest(out);
        out.add(guide.index())
                .add(square)
                .add(lastStep)
                .add(mendingTicks)
                .add(hurts)
                .add(beacons)
                .add(shown)
                .add(marker == null ? -1 : marker);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        if (seat.equals(guide)) {
            square = shown ? square : rng.pick(map.where(Duct::empty));
            trail = new Trail(map.at(square));
            return true;
        }
        // The crawler's square and its shutters stay. What lies down the other ways changes places, and the rest is
        // new.
        DuctMap next = new DuctDealer(options.layout(), rng).deal().map().with(square, map.at(square));
        List<Integer> unseen =
                Lists.without(map.neighbours(square), each -> map.at(each).fitting() == Fitting.SHUTTER);
        List<Integer> swapped = rng.shuffled(unseen);
        for (int neighbour : map.neighbours(square)) {
            next = next.with(
                    neighbour, map.at(unseen.contains(neighbour) ? swapped.get(unseen.indexOf(neighbour)) : neighbour));
        }
        map = next;
        machinery.dealVents(rng);
        marker = rng.nextInt(map.size());
        return true;
    }
}
