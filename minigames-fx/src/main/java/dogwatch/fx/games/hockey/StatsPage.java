package dogwatch.fx.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Skater;
import dogwatch.sim.offwatch.cup.Standing;
import dogwatch.sim.offwatch.cup.TeamStats;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** The page that shows the table, fixture and leading players before a cup match, and the stats after any match. */
final class StatsPage {
    static final Rectangle2D PROCEED = new Rectangle2D(830, 604, 312, 48);

    private static final Vec TITLE = new Vec(64, 176);
    private static final Vec FIRST_ROW = new Vec(64, 222);
    private static final double COLUMN_PITCH = 372;
    private static final double COLUMN_WIDTH = 332;
    private static final double ROW_PITCH = 37;
    private static final double FIGURE_PITCH = 58;
    private static final Vec FACE = new Vec(16, -7);
    private static final double FACE_ZOOM = 0.52;
    private static final Vec NAME = new Vec(40, 0);
    private static final Vec TROPHY = new Vec(230, 590);
    private static final int LEADERS = 4;
    private static final int LOWER_HALF = 6;

    private final BoardContext<HockeyAction> context;
    private final Look look;
    private final InfoPage page;

    /** One skater's line of stats. */
    private record Entry(Club club, int number, String name, TeamStats.Line line) {}

    StatsPage(BoardContext<HockeyAction> context) {
        this.context = context;
        look = context.look();
        page = new InfoPage(look);
        HockeyLayout.Layer.PAGES.add(context, page);
    }

    /** Returns whether to show the match's stats. A match forfeited before any goal has none. */
    static boolean tellsResult(HockeyView view) {
        return view.phase() == Phase.OVER && view.goals(TwoASide.HOME) + view.goals(TwoASide.AWAY) > 0;
    }

    void draw(HockeyView view) {
        page.rebuildIfChanged(
                view.phase() == Phase.TABLE || tellsResult(view) ? view.phase() : null, () -> write(view));
    }

    private void write(HockeyView view) {
        page.plate(HockeyLayout.PAGE, Tone.PANEL, Tone.LINE);
        Cup cup = view.cup();
        page.from(
                InstrumentText.ADVICE,
                TITLE,
                cup == null ? look.text("stats.friendly") : look.text("stats.cup", cup.season()),
                Tone.YELLOW);
        if (cup == null) {
            shots(view);
        } else {
            table(cup);
        }
        if (view.phase() == Phase.OVER) {
            IntStream.of(TwoASide.HOME, TwoASide.AWAY).forEach(side -> sheet(view, side));
        } else {
            leaders(requireNonNull(cup));
            page.button(
                    PROCEED,
                    look.text("with_key", look.text("stats.proceed"), context.keyName(Seat.FIRST, KeyControl.ACTION)),
                    Tone.YELLOW,
                    true);
        }
    }

    private void shots(HockeyView view) {
        heading(0, 0, look.text("stats.full_time"), "stats.goals", "stats.shots");
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            TeamStats other = view.benches().get(1 - side).sheet();
            Club club = HockeyLayout.clubOf(view, side);
            row(
                    0,
                    1 + side,
                    null,
                    nameOf(club),
                    Athletes.toneOf(club),
                    view.goals(side),
                    other.saves() + other.goalsAgainst());
        }
    }

    private void table(Cup cup) {
        heading(0, 0, look.text("stats.table"), "stats.won", "stats.lost", "stats.difference");
        List<Standing> table = cup.table();
        for (int rank = 0; rank < table.size(); rank++) {
            Standing club = table.get(rank);
            row(
                    0,
                    1 + rank,
                    null,
                    look.text("stats.rank", rank + 1, nameOf(club.club())),
                    Athletes.toneOf(club.club()),
                    club.won(),
                    club.lost(),
                    club.goalsFor() - club.goalsAgainst());
        }
        String next = cup.next()
                .map(fixture -> look.text(
                        cup.finalMatch().isPresent() ? "stats.final" : "stats.next",
                        nameOf(fixture.home()),
                        nameOf(fixture.away())))
                .orElseGet(() -> look.text("stats.season_over"));
        page.from(InstrumentText.ADVICE, placeOf(0, LOWER_HALF), next, Tone.TEXT);
        String holders = cup.champions().stream()
                .reduce((earlier, later) -> later)
                .map(champion -> look.text("stats.holders", champion.season(), nameOf(champion.club())))
                .orElseGet(() -> look.text("stats.no_holders"));
        page.from(InstrumentText.ENGRAVED, placeOf(0, LOWER_HALF + 1), holders, Tone.YELLOW);
        page.picture(HockeyLayout.art("trophy"), TROPHY);
    }

    private void leaders(Cup cup) {
        List<Entry> all = cup.stats().stream()
                .flatMap(sheet -> entries(sheet, sheet.club().roster()))
                .toList();
        heading(1, 0, look.text("stats.scorers"), "stats.goals");
        List<Entry> scorers = best(all, TeamStats.Line::goals);
        heading(1, LOWER_HALF, look.text("stats.fighters"), "stats.fights", "stats.won");
        List<Entry> fighters = best(all, TeamStats.Line::fightsWon);
        for (int rank = 0; rank < LEADERS; rank++) {
            row(1, 1 + rank, scorers.get(rank), scorers.get(rank).line().goals());
            row(
                    1,
                    LOWER_HALF + 1 + rank,
                    fighters.get(rank),
                    fighters.get(rank).line().fights(),
                    fighters.get(rank).line().fightsWon());
        }
        heading(2, 0, look.text("stats.goalies"), "stats.saves", "stats.against");
        List<TeamStats> goalies = cup.stats().stream()
                .sorted(Comparator.comparingInt(TeamStats::saves).reversed())
                .toList();
        IntStream.range(0, goalies.size()).forEach(rank -> goalie(2, 1 + rank, goalies.get(rank)));
    }

    private static List<Entry> best(List<Entry> all, ToIntFunction<TeamStats.Line> figure) {
        return all.stream()
                .sorted(Comparator.comparingInt(entry -> -figure.applyAsInt(entry.line())))
                .toList();
    }

    private static Stream<Entry> entries(TeamStats sheet, List<Skater> roster) {
        return IntStream.range(0, Club.SKATERS)
                .mapToObj(number -> new Entry(
                        sheet.club(),
                        number,
                        roster.get(number).name(),
                        sheet.skaters().get(number)));
    }

    private void sheet(HockeyView view, int side) {
        TeamStats sheet = view.benches().get(side).sheet();
        heading(1 + side, 0, nameOf(sheet.club()), "stats.goals", "stats.fights", "stats.won");
        entries(sheet, view.options().team(side).roster())
                .forEach(entry -> row(
                        1 + side,
                        1 + entry.number(),
                        entry,
                        entry.line().goals(),
                        entry.line().fights(),
                        entry.line().fightsWon()));
        heading(1 + side, LOWER_HALF + 1, look.text("stats.in_goal"), "stats.saves", "stats.against");
        goalie(1 + side, LOWER_HALF + 2, sheet);
    }

    private void goalie(int column, int row, TeamStats sheet) {
        row(
                column,
                row,
                new Entry(sheet.club(), Club.SKATERS, sheet.club().goalie(), TeamStats.Line.BLANK),
                sheet.saves(),
                sheet.goalsAgainst());
    }

    private String nameOf(Club club) {
        return look.texts().name("club", club);
    }

    private static Vec placeOf(int column, int row) {
        return FIRST_ROW.plus(new Vec(column * COLUMN_PITCH, row * ROW_PITCH));
    }

    private static Vec figureAt(Vec start, int fromTheRight) {
        return start.plus(new Vec(COLUMN_WIDTH - fromTheRight * FIGURE_PITCH, 0));
    }

    private void heading(int column, int row, String words, String... keys) {
        Vec start = placeOf(column, row);
        page.from(InstrumentText.ENGRAVED, start, words, Tone.TEXT);
        page.bar(new Rectangle2D(start.x(), start.y() + Boxes.GAP, COLUMN_WIDTH, 2), 0, Tone.LINE);
        for (int key = 0; key < keys.length; key++) {
            page.upTo(
                    InstrumentText.ENGRAVED, figureAt(start, keys.length - 1 - key), look.text(keys[key]), Tone.MUTED);
        }
    }

    private void row(int column, int row, Entry entry, int... figures) {
        row(
                column,
                row,
                Athletes.face(entry.club(), entry.number()),
                Athletes.name(look, entry.name()),
                Athletes.toneOf(entry.club()),
                figures);
    }

    private void row(int column, int row, @Nullable Art face, String name, Tone tone, int... figures) {
        Vec start = placeOf(column, row);
        if (face != null) {
            page.picture(face.zoomed(FACE_ZOOM), start.plus(FACE));
        }
        page.from(InstrumentText.ADVICE, face == null ? start : start.plus(NAME), name, tone);
        for (int figure = 0; figure < figures.length; figure++) {
            page.upTo(
                    InstrumentText.READOUT,
                    figureAt(start, figures.length - 1 - figure),
                    String.valueOf(figures[figure]),
                    Tone.TEXT);
        }
    }
}
