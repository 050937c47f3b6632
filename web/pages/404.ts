import "../styles/page.css";
import { openPage } from "../shell/page.ts";

openPage();
