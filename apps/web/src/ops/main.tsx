import { mount } from '../mount';
import { Ops } from './Ops';
import './ops.css';

mount(<Ops />);
