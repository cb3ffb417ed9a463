package sbm.cli.command.study;

import static sbm.core.InvalidInputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import sbm.cli.frame.Json;
import sbm.cli.frame.Program;
import sbm.cli.frame.Run;
import sbm.core.InvalidInputException;
import sbm.core.run.Seeds;

/**
 * All runs of a study, each after those it reads. A run's folder and seed depend only on its own group and point, so a
 * grid can grow without disturbing what is finished.
 */
final class Plan {
    static final String RUNS = "runs";

    /** These do not change which run it is: with another value it goes on in the same folder. */
    private static final Set<String> EFFORT = Set.of("--tolerance", "--max-time", "--checkpoint-every");

    private static final Set<String> SAMPLING_METHODS = Set.of("wang-landau", "simple");

    /** What these write is not pooled by {@code merge}, so a run that has them stays whole. */
    private static final Set<String> NOT_POOLED = Set.of("--joint", "--example", "--seed");

    private static final long SEED_LIMIT = 1_000_000_000_000L;

    private final Study study;
    private final long seed;
    private final int replicas;
    private final Program program;
    private final Map<String, Job> jobs = new LinkedHashMap<>();
    private final Map<String, List<Job>> byGroup = new LinkedHashMap<>();

    /** Expands the groups. With more than one replica, each sampled distribution becomes that many runs and a merge. */
    Plan(Study study, long seed, int replicas, Program program) {
        this.study = study;
        this.seed = seed;
        this.replicas = replicas;
        this.program = program;
        for (Group group : study.groups()) {
            byGroup.put(group.name(), expand(group));
        }
    }

    /** Every run, replicas included. */
    List<Job> jobs() {
        return List.copyOf(jobs.values());
    }

    /** A group's run at each of its points. Those of a group without a command have no words and are never run. */
    List<Job> jobsOf(String group) {
        return Objects.requireNonNull(byGroup.get(group));
    }

    private List<Job> expand(Group group) {
        if (group.words().isEmpty()) {
            return group.points().stream()
                    .map(point -> new Job("", point, List.of(), List.of(), 0, false))
                    .toList();
        }
        Map<String, CommandSpec> commands = new HashMap<>();
        Map<String, Map<List<Object>, List<String>>> indexes = new HashMap<>();
        List<Job> expanded = new ArrayList<>();
        for (Map<String, Object> point : group.points()) {
            List<String> inputs = new ArrayList<>();
            List<String> words = fill(group, point, inputs, indexes);
            CommandSpec command = commands.computeIfAbsent(words.get(0), word -> options(group, word));
            check(group, point, command, words);
            expanded.add(
                    replicas > 1 && isPoolable(words.get(0), command)
                            ? addReplicas(group, point, command, words, inputs)
                            : add(group, point, command, words, inputs, 0));
        }
        return expanded;
    }

    /** The command line at a point. The run's own folder is not known yet and stays as {@code {@}}. */
    private List<String> fill(
            Group group,
            Map<String, Object> point,
            List<String> inputs,
            Map<String, Map<List<Object>, List<String>>> indexes) {
        Map<String, Object> scope = Group.scope(study.values(), point);
        List<String> words = new ArrayList<>();
        for (Template word : group.words()) {
            words.addAll(word.expand(hole -> {
                if (!hole.startsWith("@")) {
                    return new Formula(hole, word.place()).require(scope);
                }
                if (hole.equals("@")) {
                    return "{@}";
                }
                List<String> ids = matching(group, point, hole.substring(1), indexes);
                inputs.addAll(ids);
                return ids.stream().map(id -> Job.ROOT + id).toList();
            }));
        }
        require(!words.isEmpty(), "%s: run has no command", group.place());
        return words;
    }

    /** The runs of an earlier group that agree with a point in every variable that the two groups share. */
    private List<String> matching(
            Group group, Map<String, Object> point, String name, Map<String, Map<List<Object>, List<String>>> indexes) {
        require(
                byGroup.containsKey(name) && !jobsOf(name).get(0).words().isEmpty(),
                "%s: {@%s} names no runs that stand before these; there are: %s",
                group.place(),
                name,
                String.join(", ", byGroup.keySet()));
        List<String> shared = jobsOf(name).get(0).variables().keySet().stream()
                .filter(point::containsKey)
                .toList();
        List<String> ids = indexes.computeIfAbsent(
                        name,
                        unused -> jobsOf(name).stream()
                                .collect(Collectors.groupingBy(
                                        job -> pick(job.variables(), shared),
                                        Collectors.mapping(Job::id, Collectors.toList()))))
                .getOrDefault(pick(point, shared), List.of());
        require(!ids.isEmpty(), "%s: no run of '%s' matches %s", group.place(), name, Values.describe(point));
        return ids;
    }

    private static List<Object> pick(Map<String, Object> point, List<String> variables) {
        return variables.stream()
                .map(variable -> Objects.requireNonNull(point.get(variable)))
                .toList();
    }

    private CommandSpec options(Group group, String command) {
        require(!command.equals("study"), "%s: a study cannot run a study", group.place());
        try {
            return program.options(command);
        } catch (InvalidInputException unknown) {
            throw new InvalidInputException(group.place() + ": " + unknown.getMessage(), unknown);
        }
    }

    /** Parses the line, so that a misspelt option is found before anything runs. */
    private static void check(Group group, Map<String, Object> point, CommandSpec command, List<String> words) {
        try {
            command.commandLine()
                    .parseArgs(words.stream()
                            .skip(1)
                            .map(word -> word.replace(Job.ROOT, ""))
                            .toArray(String[]::new));
        } catch (ParameterException e) {
            throw new InvalidInputException(group.place() + " (" + Values.describe(point) + "): " + e.getMessage(), e);
        }
        for (String option : List.of("--json", "--threads", "--help", "--fresh")) {
            require(!given(command, option), "%s: leave out %s; the study sets it", group.place(), option);
        }
        require(!ownsFolder(command) || !given(command, "-o"), "%s: leave out -o; the study sets it", group.place());
    }

    private static boolean given(CommandSpec parsed, String option) {
        return parsed.commandLine().getParseResult().hasMatchedOption(option);
    }

    private static List<String> typed(CommandSpec parsed, String option) {
        return given(parsed, option) ? parsed.findOption(option).originalStringValues() : List.of();
    }

    private static boolean ownsFolder(CommandSpec command) {
        return command.findOption("--fresh") != null;
    }

    private static boolean isPoolable(String name, CommandSpec parsed) {
        return name.equals("dist")
                && typed(parsed, "--method").stream().anyMatch(SAMPLING_METHODS::contains)
                && NOT_POOLED.stream().noneMatch(option -> given(parsed, option));
    }

    private Job addReplicas(
            Group group, Map<String, Object> point, CommandSpec command, List<String> words, List<String> inputs) {
        List<String> parts = new ArrayList<>();
        List<String> merge = new ArrayList<>(List.of("merge"));
        for (int replica = 0; replica < replicas; replica++) {
            parts.add(add(group, point, command, words, inputs, replica).id());
            merge.add(Job.ROOT + parts.get(replica));
        }
        CommandSpec merger = program.options("merge");
        for (OptionSpec option : merger.options()) {
            String name = option.longestName();
            if (given(command, name) && !EFFORT.contains(name)) {
                typed(command, name).forEach(value -> merge.add(option.arity().max() == 0 ? name : name + "=" + value));
            }
        }
        check(group, point, merger, merge);
        return add(group, point, merger, merge, parts, 0);
    }

    private Job add(
            Group group,
            Map<String, Object> point,
            CommandSpec parsed,
            List<String> line,
            List<String> inputs,
            int replica) {
        List<String> words = new ArrayList<>(line);
        if (parsed.findOption("--seed") != null && !given(parsed, "--seed")) {
            long[] path = Json.write(List.of(group.name(), new TreeMap<>(point), replica))
                    .chars()
                    .asLongStream()
                    .toArray();
            words.addAll(List.of("--seed", Long.toString(Math.floorMod(Seeds.derive(seed, path), SEED_LIMIT))));
        }
        String label = point.entrySet().stream()
                .map(variable -> variable.getKey() + Values.text(variable.getValue()))
                .collect(Collectors.joining("_"));
        String id = RUNS + "/" + group.name() + "/"
                + Run.fileName(label.isEmpty() ? "run" : label, List.of(new TreeMap<>(point), identity(words)));
        if (ownsFolder(parsed)) {
            words.addAll(List.of("-o", "{@}"));
        }
        words.replaceAll(word -> word.replace("{@}", Job.ROOT + id));
        int stage = inputs.stream()
                .mapToInt(input -> Objects.requireNonNull(jobs.get(input)).stage() + 1)
                .max()
                .orElse(0);
        Job job = new Job(id, point, List.copyOf(words), List.copyOf(inputs), stage, ownsFolder(parsed));
        jobs.put(id, job);
        require(jobs.size() <= Group.MAX_RUNS, "the study has more than the limit of %d runs", Group.MAX_RUNS);
        return job;
    }

    private static List<String> identity(List<String> words) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (EFFORT.contains(word)) {
                i++;
            } else if (!word.equals("--no-plots") && !EFFORT.contains(word.replaceFirst("=.*", ""))) {
                kept.add(word);
            }
        }
        return kept;
    }
}
