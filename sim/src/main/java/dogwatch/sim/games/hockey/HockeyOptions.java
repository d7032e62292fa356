package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a hockey match. Distances are in the units of {@link Rink}, and rates are shares a second.
 *
 * @param cup null for a friendly
 * @param rivalPace scales the speed of visitors that no person leads
 */
public record HockeyOptions(
        @Nullable Cup cup,
        Team home,
        Team away,
        double rivalPace,
        Clock clock,
        Skates skates,
        Slide slide,
        Hits hits,
        Fights fights) {
    /** The visitors' pace at each difficulty. The first three are for a novice bot, and the others for an expert. */
    private static final List<Double> PACES = List.of(0.62, 0.8, 1.0, 0.8, 1.0);

    private static final double FASTEST = 1000;
    private static final double HIGHEST_RATE = 30;

    /** A club and its roster of five skaters. */
    public record Team(Club club, List<Skater> roster) {
        public Team {
            requireNonNull(club);
            roster = List.copyOf(roster);
            Numbers.require("the size of a roster", roster.size(), Club.SKATERS, Club.SKATERS);
        }

        static Team of(Club club) {
            return new Team(club, club.roster());
        }
    }

    /** A value that varies linearly from the lowest skill to the highest. */
    public record Span(double least, double most) {
        public Span {
            Numbers.require("least", least, 0, FASTEST);
            Numbers.require("most", most, 0, FASTEST);
        }

        double at(int skill) {
            return Numbers.lerp(least, most, Skater.share(skill));
        }
    }

    /**
     * The match's time limits, in seconds.
     *
     * @param periodSeconds the period lengths on offer, the usual one first
     * @param openNetsSeconds how far into sudden death the goalies leave. At twice this, the shots decide
     * @param choosingSeconds how long the match waits for a choice
     * @param absentSeconds how much play a side may sit out before it forfeits
     */
    public record Clock(List<Integer> periodSeconds, int openNetsSeconds, int choosingSeconds, int absentSeconds) {
        private static final int LONGEST = 180;
        private static final int MOST_CHOICES = 3;

        public Clock {
            periodSeconds = List.copyOf(periodSeconds);
            Numbers.require("the number of period lengths", periodSeconds.size(), 1, MOST_CHOICES);
            periodSeconds.forEach(seconds -> Numbers.require("period_seconds", seconds, 1, LONGEST));
            Numbers.require("open_nets_seconds", openNetsSeconds, 1, LONGEST);
            Numbers.require("choosing_seconds", choosingSeconds, 1, LONGEST);
            Numbers.require("absent_seconds", absentSeconds, 1, LONGEST);
        }
    }

    /** How skaters move. Turning is in radians a second, and grip is how fast a skid dies away. */
    public record Skates(Span speed, Span turning, Span lunge, double push, double coast, double brake, double grip) {
        public Skates {
            Stream.of(speed, turning, lunge).forEach(Objects::requireNonNull);
            Numbers.require("push", push, 0, HIGHEST_RATE);
            Numbers.require("coast", coast, 0, HIGHEST_RATE);
            Numbers.require("brake", brake, 0, HIGHEST_RATE);
            Numbers.require("grip", grip, 0, HIGHEST_RATE);
        }
    }

    /** How the puck moves, and how fast a goalie follows it. */
    public record Slide(double topSpeed, double drag, double boardBounce, double stickBounce, double goalieSpeed) {
        public Slide {
            Numbers.require("top_speed", topSpeed, 1, FASTEST);
            Numbers.require("drag", drag, 0, 2);
            Numbers.require("board_bounce", boardBounce, 0, 1);
            Numbers.require("stick_bounce", stickBounce, 0, 1);
            Numbers.require("goalie_speed", goalieSpeed, 0, FASTEST);
        }
    }

    /**
     * What a lunge does to a skater.
     *
     * @param evenChance of a knockdown, when the hitting equals the toughness that it meets
     * @param chancePerPoint added for each point by which it is greater
     * @param drain scales all damage, by the toughness of whoever takes it
     */
    public record Hits(double evenChance, double chancePerPoint, Span damage, Span drain, double downSeconds) {
        private static final double LONGEST_DOWN = 5;

        public Hits {
            Numbers.require("even_chance", evenChance, 0, 1);
            Numbers.require("chance_per_point", chancePerPoint, 0, 1);
            Stream.of(damage, drain).forEach(Objects::requireNonNull);
            Numbers.require("down_seconds", downSeconds, Ticks.SECONDS, LONGEST_DOWN);
        }
    }

    /** The settings for fights. Power scales a punch's damage by the toughness of whoever throws it. */
    public record Fights(int knockdowns, int most, int seconds, double jab, double haymaker, Span power) {
        private static final int MOST_KNOCKDOWNS = 9;
        private static final int LONGEST = 60;

        public Fights {
            Numbers.require("knockdowns", knockdowns, 1, MOST_KNOCKDOWNS);
            Numbers.require("most", most, 0, Club.SKATERS - 2);
            Numbers.require("seconds", seconds, 1, LONGEST);
            Numbers.require("jab", jab, 0, Bench.FULL_HEALTH);
            Numbers.require("haymaker", haymaker, 0, Bench.FULL_HEALTH);
            requireNonNull(power);
        }
    }

    public HockeyOptions {
        Stream.of(home, away, clock, skates, slide, hits, fights).forEach(Objects::requireNonNull);
        Numbers.require("rival_pace", rivalPace, 0, 1);
        if (cup != null && (home.club() != Club.WATCHDOGS || away.club() != cup.opponent())) {
            throw new IllegalArgumentException("the teams are not those of the cup's next fixture");
        }
    }

    static HockeyOptions at(int difficulty, @Nullable Cup cup) {
        return new HockeyOptions(
                cup == null ? null : cup.underWay(),
                Team.of(Club.WATCHDOGS),
                Team.of(cup == null ? Club.KESTRELS : cup.opponent()),
                PACES.get(Difficulty.index(difficulty)),
                new Clock(List.of(120, 60, 30), 90, 120, 40),
                new Skates(new Span(215, 315), new Span(3.0, 4.0), new Span(420, 600), 3, 1.3, 8, 7),
                new Slide(860, 0.42, 0.88, 0.9, 70),
                new Hits(0.55, 0.06, new Span(6, 14), new Span(1.15, 0.85), 1.7),
                new Fights(3, 3, 15, 5, 17, new Span(0.85, 1.2)));
    }

    /** Returns the options for two people playing each other: on equal terms, and not for the cup. */
    HockeyOptions betweenRivals() {
        return new HockeyOptions(
                null, home, cup == null ? away : Team.of(Club.KESTRELS), 1, clock, skates, slide, hits, fights);
    }

    public Team team(int side) {
        return side == TwoASide.HOME ? home : away;
    }

    SkaterMotion.Build buildOf(Skater skater, int side) {
        double pace = side == TwoASide.HOME ? 1 : rivalPace;
        return new SkaterMotion.Build(
                pace * skates.speed().at(skater.skating()),
                Ticks.SECONDS * skates.turning().at(skater.skating()),
                pace * skates.lunge().at(skater.hitting()));
    }
}
