import "./tutorial.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { playNow } from "#web/pages/launch.ts";
import type { Session } from "#web/screen/session.ts";
import TableScreen from "#web/screen/TableScreen.tsx";
import { loadCatalogue } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import entry from "../index.ts";
import type { Pool } from "../types.ts";
import { Course } from "./course.ts";
import { LESSONS } from "./lessons.ts";

const PAUSE_MS = 700;

interface CoachProps {
  course: Course;
  words: Pool["text"]["tutorial"];
  session: Session;
}

function Coach({ course, words, session }: CoachProps): JSX.Element {
  const { route } = useLocation();
  const { moves } = session.play.shown.value;
  useEffect(() => {
    if (!course.awaits(moves)) return;
    const timer = setTimeout(() => course.goOn(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [moves]);
  const play = async (): Promise<void> => {
    const table = await playNow.open("poker-pool", entry);
    if (table.ok) route(table.path);
  };
  const lesson = LESSONS[course.step.value];
  return (
    <div class="pool-coach">
      <p role="status">
        {lesson && <strong>{words.step(course.step.value + 1, LESSONS.length)} </strong>}
        {course.retrying.value && lesson && `${words.again} `}
        {lesson ? words.lessons[lesson.name] : words.done}
      </p>
      {!lesson && <Button onClick={() => course.open(0)}>{words.replay}</Button>}
      <Button variant={lesson ? "quiet" : "primary"} onClick={play}>
        {lesson ? words.skip : words.play}
      </Button>
    </div>
  );
}

async function openCourse(): Promise<Omit<CoachProps, "session">> {
  const { tutorial: words } = await loadCatalogue(entry.catalogue);
  return { words, course: new Course(words) };
}

export default function Tutorial(): JSX.Element | null {
  const { value, failed } = useLoaded(openCourse, null);
  if (failed) return <LoadFailed />;
  if (!value) return null;
  return (
    <TableScreen
      connection={value.course.table}
      dock={(session) => <Coach {...value} session={session} />}
    />
  );
}
